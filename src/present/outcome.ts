import { dayText } from '../i18n/en/day';
import type { Language } from '../i18n/language';
import { cardText, quantityText } from '../i18n/link-sections';
import { signed } from '../i18n/signed';
import type { SpellRoll } from '../rules/casting/roll';
import { savedTotal } from '../rules/casting/roll';
import type { Outcome } from '../rules/character/day/outcome';
import { outcomeOf } from '../rules/character/day/outcome';
import type { Analysis } from '../rules/model';
import { effectsOf } from '../rules/stat-block/effects';
import { namesIn } from './names';
import { quantityLine } from './quantity';
import { lineText } from './stat-line';
/** One result of a casting: the figure to call out, what it is, and how it came about. */
export interface Result {
  value: string;
  label: string;
  detail?: string;
}

function attackResult(face: number, { ways }: NonNullable<Outcome['attack']>, language: Language): Result {
  const t = language.text(dayText).outcome;
  // Where she may choose, the better bonus leads.
  const [best, other] = ways.toSorted((a, b) => (b.bonus ?? -99) - (a.bonus ?? -99));
  const details = [
    best?.bonus === undefined ? t.addBonus : `d20 ${face} ${signed(best.bonus)}`,
    other?.bonus !== undefined && `${face + other.bonus} ${t.attacks[other.way]}`,
    face === 20 && t.threat,
    face === 1 && t.miss,
  ];
  const way = best && (!other || best.bonus !== undefined) ? best.way : 'either';
  return { value: `${face + (best?.bonus ?? 0)}`, label: t.attacks[way], detail: details.filter(Boolean).join(' · ') };
}

/** The attack, the damage by type and all else that was rolled, and then what she must roll herself. */
export function outcomeLines(
  analysis: Analysis,
  faces: readonly number[],
  language: Language,
): { results: Result[]; notes: string[] } {
  const t = language.text(dayText).outcome;
  const card = language.text(cardText);
  const n = namesIn(language);
  const { spell, caster } = analysis;
  const { attack, printed, roll } = outcomeOf(analysis, faces);
  const { effects } = effectsOf(analysis, caster.level);
  const onSave = (full: number, saved: number | null) =>
    saved === null || saved === full ? undefined : t.onSave(saved);
  const damage = roll.byType.map(({ type, nonlethal, full, saved }) => {
    const label = nonlethal ? language.text(quantityText).nonlethal(n.damageTypes[type]) : n.damageTypes[type];
    return { value: `${full}`, label, detail: onSave(full, saved) };
  });
  const total = roll.byType.reduce((sum, { full }) => sum + full, 0);
  const split = damage.map(({ value, label }) => `${value} ${label}`).join(' + ');
  const whole = {
    value: `${total}`,
    label: t.damage,
    detail: [split, onSave(total, savedTotal(roll.byType))].filter(Boolean).join(' · '),
  };
  const isHealing = ({ word, quantity }: SpellRoll['others'][number]) =>
    effects.some(({ part, amounts }) => part.word.id === word && amounts.healing?.formula === quantity.formula);
  const others = roll.others.map((rolled) => {
    const formula = quantityLine(rolled.quantity, language);
    return {
      value: `${rolled.total}`,
      label: isHealing(rolled) ? t.healed : n.effect(rolled.word),
      detail: rolled.against ? t.outsiders(formula) : formula,
    };
  });
  const notes = effects.flatMap(({ part: { word }, rolls }) =>
    rolls.flatMap(({ printed: line, remark, repeats, amount }) => {
      if (line) return printed.length ? lineText(line, language) : t.yourself(lineText(line, language));
      if (remark) return n.aside(quantityLine(amount, language), lineText(remark, language));
      return repeats ? n.labelled(n.effect(word.id), card.repeats[repeats](quantityLine(amount, language))) : [];
    }),
  );
  // Each ray hits or misses by itself, so their damage is not added up.
  const listed = printed.map(({ type, totals }) => ({
    value: attack ? totals.join(' / ') : `${totals.reduce((sum, total) => sum + total, 0)}`,
    label: n.damageTypes[type],
    detail: !attack && totals.length > 1 ? totals.join(' + ') : undefined,
  }));
  return {
    results: [
      ...(attack?.faces.map((face) => attackResult(face, attack, language)) ?? []),
      ...listed,
      ...(damage.length > 1 ? [whole] : damage),
      ...others,
    ],
    notes: attack && !spell.single && !printed.length ? [...notes, t.furtherAttacks] : notes,
  };
}

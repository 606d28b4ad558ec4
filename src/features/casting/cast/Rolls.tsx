import { Dices } from 'lucide-react';
import { useState } from 'react';
import { castingText } from '../../../i18n/en/casting';
import type { FactLine } from '../../../i18n/fact';
import { cardText, quantityText } from '../../../i18n/link-sections';
import { signed } from '../../../i18n/signed';
import { capitalized } from '../../../present/names';
import { quantityLine } from '../../../present/quantity';
import { lineText } from '../../../present/stat-line';
import { damageLabel } from '../../../present/words/effect-text';
import type { Rolled, SpellRoll, TypeTotal } from '../../../rules/casting/roll';
import { rollSpell, savedTotal } from '../../../rules/casting/roll';
import { touchAttacksOf } from '../../../rules/casting/touch-attacks';
import type { Analysis } from '../../../rules/model';
import { effectsOf } from '../../../rules/stat-block/effects';
import { rollDie } from '../../../state/dice';
import { useLanguage, useNames, useText } from '../../../state/language';
import { ResistanceRoll } from './ResistanceRoll';

function DamageTotals({ totals, hasSave }: { totals: TypeTotal[]; hasSave: boolean }) {
  const t = useText(castingText).cast;
  const { nonlethal: spared } = useText(quantityText);
  const n = useNames();
  const row = (label: string, full: number, saved: number | null, isSum: boolean) => (
    <tr key={label} className={isSum ? 'font-serif text-2xl font-semibold' : ''}>
      <th scope="row" className="text-left font-sans text-base font-semibold">
        {capitalized(label)}
      </th>
      <td>{full}</td>
      {hasSave && <td>{saved ?? <span className="font-sans text-sm font-normal">{t.seeBase}</span>}</td>}
    </tr>
  );
  return (
    <table className="w-full table-fixed text-right tabular-nums">
      <thead className="eyebrow">
        <tr>
          <th scope="col" className="w-1/2 text-left">
            {t.columns.type}
          </th>
          <th scope="col">{t.columns.full}</th>
          {hasSave && <th scope="col">{t.columns.saved}</th>}
        </tr>
      </thead>
      <tbody>
        {totals.map(({ type, nonlethal, full, saved }) =>
          row(nonlethal ? spared(n.damageTypes[type]) : n.damageTypes[type], full, saved, totals.length === 1),
        )}
        {totals.length > 1 &&
          row(
            t.total,
            totals.reduce((sum, { full }) => sum + full, 0),
            savedTotal(totals),
            true,
          )}
      </tbody>
    </table>
  );
}

/** The spell's DC, attacks and dice, and its check against resistance. `formula` is the card's line of damage. */
export function Rolls({ analysis, save, formula }: { analysis: Analysis; save?: FactLine; formula?: string }) {
  const language = useLanguage();
  const t = useText(castingText).cast;
  const { repeats } = useText(cardText);
  const n = useNames();
  const [roll, setRoll] = useState<(SpellRoll & { attackFaces: number[] }) | null>(null);
  const attacks = touchAttacksOf(analysis);
  const lowest = rollSpell(analysis, () => 1);
  const rollable = lowest.damage.length + lowest.others.length > 0 || attacks !== null;
  const irregular = effectsOf(analysis, analysis.caster.level).effects.flatMap(({ part, rolls }) =>
    rolls.flatMap(({ printed }) =>
      printed ? t.rollYourself(n.effect(part.word.id), lineText(printed, language)) : [],
    ),
  );
  const line = (word: string, what: string, { faces, total }: Rolled) =>
    n.labelled(
      n.effect(word),
      faces.length ? `${what} → ${faces.length > 1 ? n.aside(`${total}`, faces.join(' ')) : total}` : what,
    );
  const attackResult = (face: number, bonus?: number) => {
    const total = bonus === undefined ? t.plusBonus(face) : `${face + bonus}`;
    return face === 1 || face === 20 ? n.aside(total, t.natural(face)) : total;
  };
  const rollAll = () =>
    setRoll({
      ...rollSpell(analysis, rollDie),
      attackFaces: Array.from({ length: attacks?.count ?? 0 }, () => rollDie(20)),
    });
  const lines = roll && [
    ...roll.damage.map((rolled) => {
      const what = quantityLine(rolled.quantity, language, damageLabel(rolled.roll, 'shortDamage', language));
      return line(rolled.word, rolled.roll.repeats ? repeats[rolled.roll.repeats](what) : what, rolled);
    }),
    ...roll.others.map((rolled) => {
      const what = quantityLine(rolled.quantity, language);
      return line(rolled.word, rolled.against ? t.againstOutsiders(what) : what, rolled);
    }),
  ];
  return (
    <>
      <div className="mb-1 rounded-xl bg-paper p-3">
        {save && (
          <p className="mb-3 border-b border-line pb-2">
            <span className="sr-only">{save[0]} </span>
            <strong className="block font-serif text-3xl leading-tight font-semibold">{save[1]}</strong>{' '}
            <span className="text-sm text-muted">{save[2]}</span>
          </p>
        )}
        {rollable ? (
          <div className="flex items-center justify-between gap-3">
            <p className="min-w-0 font-serif text-lg leading-tight font-semibold">
              {formula ?? lowest.others.map(({ quantity }) => quantityLine(quantity, language)).join(n.comma)}
            </p>
            <button
              type="button"
              data-autofocus
              className="btn btn-primary min-h-12 min-w-28 flex-none text-base"
              onClick={rollAll}
            >
              <Dices />
              {roll ? t.rollAgain : t.roll}
            </button>
          </div>
        ) : (
          irregular.length === 0 && <p className="text-muted">{t.nothingToRoll}</p>
        )}
        <div role="status" data-roll>
          {attacks?.ways.map(({ way, bonus }) => {
            const formula = bonus === undefined ? t.unknownBonus : `d20 ${signed(bonus)}`;
            const results = roll?.attackFaces.map((face) => attackResult(face, bonus));
            return (
              <p key={way} className="mt-1">
                {n.labelled(t.ways[way], formula)}
                {results && <strong> → {results.join(n.comma)}</strong>}
              </p>
            );
          })}
          {roll && roll.byType.length > 0 && (
            <div className="mt-3 border-t border-line pt-2">
              <DamageTotals totals={roll.byType} hasSave={Boolean(analysis.shown?.saves.value.length)} />
            </div>
          )}
          {[...new Set(lines)].map((text) => (
            <p key={text} className={roll?.byType.length ? 'mt-1 text-sm text-muted' : 'mt-2 font-semibold'}>
              {text}
            </p>
          ))}
        </div>
        {irregular.map((text) => (
          <p key={text} className="text-sm">
            {text}
          </p>
        ))}
      </div>
      <ResistanceRoll analysis={analysis} damage={roll?.damage ?? []} />
    </>
  );
}

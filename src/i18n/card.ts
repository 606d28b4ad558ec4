import { type Analysis, castingClasses, classesInRange } from '../rules/analyze';
import { CLASSES, castingAbility } from '../rules/classes';
import type { Caster, Design } from '../rules/design';
import { isLowerBound } from '../rules/level';
import type { Note } from '../rules/notes';
import { castingTimeOf, componentsOf } from '../rules/stat-block/casting';
import { effectsOf } from '../rules/stat-block/effects';
import type { School } from '../rules/vocabulary';
import { remarksOn, warningsOf } from '../rules/warnings';
import { aimRow, attackRow, rangeRow } from './card/aim-rows';
import { resistanceRow, saveRow } from './card/defence-rows';
import { damageRow, durationRow, schoolRow } from './card/effect-rows';
import { levelRow, levelText } from './card/level-row';
import type { Row, Writing } from './card/row';
import { effectDescription } from './effect-text';
import { cardText } from './en/card';
import { wordText } from './en/words';
import type { Language } from './language';
import { capitalized, namesIn, signed } from './names';
import { type Line, noteLine } from './notes';
import { spellName } from './spell-name';

/** A spell's stat block in words, ready for a screen, a terminal or an export. */
export interface Card {
  /** The user's own name for the spell, or else its words. */
  title: string;
  /** Its words, when the title is the user's own. */
  subtitle: string | null;
  level: string | null;
  legal: boolean;
  schools: School[];
  /** Whom the numbers are for. */
  caster: string | null;
  rows: Row[];
  /** What each word does. A word that is not an effect word has no school. */
  words: { name: string; school: School | null; text: string }[];
  remarks: Line[];
  problems: Line[];
  warnings: Line[];
  rulings: Line[];
  notes: string | null;
}

/** The words and their boosts, without the picks that the stat block shows anyway. */
export function wordsTitle({ save: _, ...design }: Design, language: Language): string {
  return spellName({ ...design, effects: design.effects.map(({ dice: _, ...choice }) => choice) }, language);
}

export function casterLine(caster: Caster, language: Language): string {
  const n = namesIn(language);
  if (!caster.class) return capitalized(n.anyClass);
  const ability = n.abilities[castingAbility(CLASSES[caster.class], caster.edition)];
  return language
    .text(cardText)
    .caster(capitalized(n.classes[caster.class]), caster.level, ability, signed(caster.modifier));
}

function wordsOf(
  { analysis: { spell }, language, n }: Writing,
  effects: ReturnType<typeof effectsOf>['effects'],
): Card['words'] {
  const { target, ruleset } = spell;
  const boostedTarget = target !== null && ruleset.isBoosted(target);
  const targets: Record<string, { text: string }> = language.text(wordText).targets;
  // Other target words are told in full by the stat block's rows.
  const explainsMore = target && (target.aim.kind === 'wall' || target.aim.kind === 'projected');
  return [
    ...effects.map((effect) => ({
      name: n.effect(effect.part.word.id),
      school: effect.part.word.school,
      text: effectDescription(effect, boostedTarget, language),
    })),
    ...(explainsMore ? [{ name: n.target(target.id), school: null, text: targets[target.id]?.text ?? '' }] : []),
  ];
}

/** `numbers` works the formulas out for the caster's level; by default that needs a class. */
export function cardOf(analysis: Analysis, language: Language, numbers = analysis.caster.class !== null): Card {
  const { spell, shown, caster } = analysis;
  const t = language.text(cardText);
  const n = namesIn(language);
  // A word that is in the spell twice would say everything twice.
  const lines = (notes: readonly Note[]) => [
    ...new Map(notes.map((note) => noteLine(note, language)).map((line) => [line.text, line])).values(),
  ];
  const writing: Writing = {
    analysis,
    casterLevel: numbers ? caster.level : null,
    language,
    t,
    n,
    row: (id, value, detail, why) => ({
      id,
      label: t.labels[id],
      value,
      detail,
      why: () => lines(why).map(({ text }) => text),
    }),
  };

  const { effects, damage } = effectsOf(analysis, writing.casterLevel);
  // With no class chosen, a spell that is unfinished, or illegal for all alike, still has a level for each class.
  const casting = caster.class ? castingClasses(analysis) : classesInRange(analysis);
  const time = castingTimeOf(analysis);
  const components = componentsOf(analysis);
  const hasEffects = effects.length > 0;
  const rows = [
    hasEffects && schoolRow(writing),
    levelRow(writing, casting),
    writing.row('castingTime', t.castingTimes[time.value], null, time.why),
    writing.row('components', components.value.join(', '), null, components.why),
    rangeRow(writing),
    aimRow(writing),
    hasEffects && durationRow(writing, effects),
    hasEffects && attackRow(writing),
    saveRow(writing, casting),
    hasEffects && resistanceRow(writing),
    damageRow(writing, effects, damage, casting),
  ];

  const words = wordsTitle(spell.design, language);
  const ownName = spell.design.name?.trim();
  const levelsDiffer = casting.some(({ level }) => level !== shown?.level);
  const shownFor = shown && levelsDiffer ? t.shownFor(shown.casterClass.id, n) : null;
  return {
    title: ownName || words || t.untitled,
    subtitle: ownName ? words : null,
    level: shown && levelText(shown.level, isLowerBound(shown.steps)),
    legal: analysis.legal,
    schools: [...new Set(spell.parts.map(({ word }) => word.school))].sort(),
    caster: caster.class ? casterLine(caster, language) : shownFor,
    rows: rows.flatMap((row) => row || []),
    words: wordsOf(writing, effects),
    remarks: lines(remarksOn(spell)),
    problems: lines(analysis.problems),
    warnings: lines(warningsOf(analysis)),
    rulings: lines(spell.ruleset.rulings(analysis)),
    notes: spell.design.notes?.trim() || null,
  };
}

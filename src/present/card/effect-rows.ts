import type { Language } from '../../i18n/language';
import { cardText } from '../../i18n/link-sections';
import type { Explained } from '../../rules/analysis/notes';
import type { Quantity } from '../../rules/analysis/quantity';
import type { WorkedLine } from '../../rules/bases/stat-line';
import type { ClassResult } from '../../rules/model';
import {
  type DamageLine,
  type DurationLine,
  durationReasons,
  type Roll,
  schoolsOf,
  type WordEffect,
} from '../../rules/stat-block/effects';
import { formulaLine, quantityLine } from '../quantity';
import { lineFormulas, lineText } from '../stat-line';
import { damageLabel } from '../words/effect-text';
import { otherClasses } from './defence-rows';
import { byWord, type Figure, type Paragraph, type Row, shared, type Writing } from './row';

export function schoolRow({ analysis, t, n, row }: Writing): Row {
  const { value, why } = schoolsOf(analysis.spell);
  const schools = value.schools
    .map(({ school, subschools }) =>
      subschools.length
        ? n.aside(n.schools[school], subschools.map((id) => n.subschools[id]).join(n.comma))
        : n.schools[school],
    )
    .join(n.comma);
  const descriptors = value.descriptors.map((id) => n.descriptors[id]).join(n.comma);
  return row('school', descriptors ? schools + n.space + t.descriptors(descriptors) : schools, null, why);
}

export function durationText(
  { kind, length, dismissible, printed, untilSetOff, shortestOf }: DurationLine,
  language: Language,
): string {
  const { durations } = language.text(cardText);
  if (untilSetOff) return durations.untilSetOff;
  if (shortestOf) return durations.shortestOf(shortestOf.map((line) => durationText(line, language)));
  if (printed) return lineText(printed, language);
  const time = length ? quantityLine(length, language) : '';
  const text = kind === 'timed' ? time : time ? durations.upTo(time) : durations[kind];
  return dismissible ? durations.dismissible(text) : text;
}

export function durationRow(writing: Writing, effects: WordEffect[]): Row {
  const { analysis, language, n, row } = writing;
  const entries = effects.map(({ part, duration }): [string, string] => [
    part.word.id,
    durationText(duration, language),
  ]);
  const formulas = new Set(
    effects.flatMap(
      ({ duration: { length, printed } }) =>
        (length && formulaLine(length, language)) ?? lineFormulas(printed, language),
    ),
  );
  return row(
    'duration',
    shared(entries) ?? byWord(writing, entries),
    [...formulas].join(n.semicolon) || null,
    durationReasons(analysis),
  );
}

/** Figures name their own type of damage, and a user's text does not. */
function printedDamage(line: WorkedLine, label: (value: string) => string, { language, n }: Writing): string {
  const text = lineText(line, language);
  return line.clauses.some((clause) => clause.is !== 'own' && clause.figures.length > 0)
    ? text
    : label(n.aside('', text).trim());
}

/** The cap has left it no dice. */
export const isDropped = ({ formula, worked }: Quantity) => formula.dice && worked?.dice === 0 && worked.bonus === 0;

export function rollText(roll: Roll, form: 'damage' | 'shortDamage', writing: Writing): string {
  const { language, t, n } = writing;
  const label = damageLabel(roll, form, language);
  const amount = roll.printed
    ? printedDamage(roll.printed, label, writing)
    : quantityLine(roll.amount, language, label);
  const text = roll.remark ? n.aside(amount, lineText(roll.remark, language)) : amount;
  return roll.repeats ? t.repeats[roll.repeats](text) : text;
}

/** `paragraphs` begin with one for each effect. */
export function healingFigure({ language, t }: Writing, effects: WordEffect[], paragraphs: Paragraph[]): Figure | null {
  const amounts = effects.flatMap(({ amounts }) => amounts.healing ?? []);
  if (amounts.length === 0) return null;
  return {
    id: 'healing',
    label: t.healing,
    value: amounts.map((amount) => quantityLine(amount, language)).join(' + '),
    detail: amounts.flatMap((amount) => formulaLine(amount, language) ?? []).join(' + ') || null,
    why: () => paragraphs.filter((_, i) => effects[i]?.amounts.healing),
  };
}

export function damageRow(
  writing: Writing,
  effects: WordEffect[],
  damage: Explained<DamageLine>,
  casting: readonly ClassResult[],
): Row | null {
  const { language, t, n, row } = writing;
  const rolls = effects.flatMap(({ rolls }) => rolls);
  if (rolls.length === 0) return null;
  const value = rolls.filter(({ amount }) => !isDropped(amount)).map((roll) => rollText(roll, 'shortDamage', writing));

  const sizes = new Set(rolls.flatMap(({ amount, printed }) => (printed ? 0 : (amount.formula.die ?? []))));
  const diceText = (count: number) => (sizes.size === 1 && !sizes.has(0) ? `${count}d${[...sizes][0]}` : null);
  const capText = (cap: number | null) => (cap === null ? '' : t.cap(cap, diceText(cap)));
  const { cap, capAwaitsCaster, shares } = damage.value;
  const wanted = shares?.reduce((sum, share) => sum + share.wanted, 0);
  const details = [
    capAwaitsCaster ? t.capPerLevel : '',
    cap !== null && wanted ? t.capped(cap, diceText(cap), wanted) : capText(cap),
    ...otherClasses(writing, casting, ({ diceCap }) => capText(diceCap.value)),
    rolls
      .flatMap((roll) => formulaLine(roll.amount, language, damageLabel(roll, 'shortDamage', language)) ?? [])
      .join(' + '),
    ...rolls.flatMap(({ printed }) => lineFormulas(printed, language)),
  ];
  return row('damage', value.join(' + '), details.filter(Boolean).join(n.semicolon) || null, damage.why);
}

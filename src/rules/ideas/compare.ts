import { averageOf, type Quantity, quantityOf, UNSCALED } from '../analysis/quantity';
import { saveOf } from '../analysis/saves';
import { areaOf } from '../casting/area';
import { damageAmounts, damageRange } from '../casting/totals';
import type { Analysis } from '../model';
import { aimOf, attackOf, rangeOf } from '../stat-block/aim';
import { castingTimeOf } from '../stat-block/casting';
import { resistanceOf } from '../stat-block/defences';
import { effectsOf } from '../stat-block/effects';
import { roundsOf } from '../stat-block/shortest-duration';
import { usageOf } from '../words/purposes';
import { aimsAtOne } from '../words/targets';

/** How the wordspell stands. A line is `unjudged` where the stat lines do not tell which is better. */
export type Standing = 'better' | 'worse' | 'missing' | 'same' | 'unjudged';

const ASPECTS = [
  'level',
  'damage',
  'healing',
  'range',
  'target',
  'duration',
  'castingTime',
  'attack',
  'save',
  'resistance',
] as const;
export type Aspect = (typeof ASPECTS)[number];

/** Null for a line that matters to neither spell. */
type Judge = (ordinary: Analysis, wordspell: Analysis) => Standing | null;

function moreIsBetter(ordinary: number | undefined, wordspell: number | undefined): Standing {
  if (ordinary === undefined || wordspell === undefined) return 'unjudged';
  return wordspell === ordinary ? 'same' : wordspell > ordinary ? 'better' : 'worse';
}

const by =
  (measure: (analysis: Analysis) => number | undefined): Judge =>
  (ordinary, wordspell) =>
    moreIsBetter(measure(ordinary), measure(wordspell));

/** Nobody saves against a friend's spell, or dodges it. */
const againstFoes =
  (judge: Judge): Judge =>
  (ordinary, wordspell) =>
    wordspell.spell.parts.every(({ word, boosts }) => usageOf(word, boosts).bearing === 'helps')
      ? null
      : judge(ordinary, wordspell);

const effects = (analysis: Analysis) => effectsOf(analysis, analysis.caster.level).effects;
const rolls = (analysis: Analysis) => effects(analysis).flatMap((effect) => effect.rolls);
const average = (analysis: Analysis) => damageRange(damageAmounts(effects(analysis))).average;

export const healingOf = (analysis: Analysis): Quantity | undefined => effects(analysis)[0]?.amounts.healing;

const TOUCH_FEET = 5;

function reachOf(analysis: Analysis): number | undefined {
  const range = rangeOf(analysis, analysis.caster.level)?.value;
  if (range?.kind === 'band') return averageOf(range.feet);
  if (range?.kind === 'fixed') return range.feet;
  return range?.kind === 'touch' ? TOUCH_FEET : range?.kind === 'personal' ? 0 : undefined;
}

/** How many it can be aimed at, where its line is a plain count. */
export function targetCount(analysis: Analysis): number | undefined {
  const { aim, size } = aimOf(analysis, analysis.caster.level)?.value ?? {};
  if (aim?.kind !== 'printed')
    return aim?.kind === 'several'
      ? (size ?? undefined)
      : aim && (aim.kind === 'drinker' || aimsAtOne(aim))
        ? 1
        : undefined;
  if (analysis.spell.single || analysis.spell.target?.family === 'personal') return 1;
  const [first, ...rest] = aim.own?.kind === 'target' ? aim.own.line : [];
  const figure = first?.is === 'plain' || first?.is === 'up-to' ? first.of?.[0] : undefined;
  return figure &&
    (figure.flat || figure.perLevel) &&
    'thing' in figure &&
    !figure.afterLevel &&
    rest.every(({ is }) => is === 'apart')
    ? Math.max(1, averageOf(quantityOf(figure, analysis.caster.level, UNSCALED)))
    : undefined;
}

function lengthOf({ spell, caster }: Analysis): number | undefined {
  const duration = spell.parts[0]?.word.duration;
  return duration?.kind === 'timed' || duration?.kind === 'permanent'
    ? (roundsOf(duration, caster.level) ?? undefined)
    : undefined;
}

const SPEED: Record<string, number> = { longer: 0, standard: 1, swift: 2, immediate: 3 };

const needsToHit = ({ spell }: Analysis) => !['none', 'as-base'].includes(attackOf(spell).value);

function saveIn({ spell }: Analysis) {
  const save = spell.parts[0] && saveOf(spell, spell.parts[0]);
  return save?.harmless ? undefined : save;
}

const JUDGES: Record<Aspect, Judge> = {
  // A level was supposed for a spell that is not on her list.
  level: (ordinary, wordspell) =>
    ordinary.spell.design.ordinary?.level === undefined
      ? moreIsBetter(wordspell.shown?.level, ordinary.shown?.level)
      : 'unjudged',
  damage(ordinary, wordspell) {
    const [theirs, ours] = [rolls(ordinary), rolls(wordspell)];
    if (!ours.length)
      return theirs.length ? (wordspell.spell.parts[0]?.word.uncountedDamage ? 'unjudged' : 'missing') : null;
    const isOneRoll = (all: typeof ours) =>
      all.length === 1 && all.every(({ printed, remark, repeats }) => !printed && !remark && !repeats);
    // A lasting spell may deal its damage again and again, and a death spell may kill besides.
    const isAllItDoes = ({ spell }: Analysis) =>
      spell.parts.every(({ word }) => word.duration.kind === 'instantaneous' && !word.descriptors?.includes('death'));
    return isOneRoll(theirs) && isOneRoll(ours) && isAllItDoes(ordinary)
      ? moreIsBetter(average(ordinary), average(wordspell))
      : 'unjudged';
  },
  healing(ordinary, wordspell) {
    const [theirs, ours] = [healingOf(ordinary), healingOf(wordspell)];
    if (!ours) return theirs ? 'missing' : null;
    return moreIsBetter(theirs && averageOf(theirs), averageOf(ours));
  },
  range(ordinary, wordspell) {
    const families = [ordinary, wordspell].map(({ spell }) => spell.target?.family);
    // A cone's or a line's range is its length, which the next line compares.
    const fromHer = families.filter((family) => family === 'cone' || family === 'line').length;
    if (fromHer) return fromHer === families.length ? null : 'unjudged';
    const [theirs, ours] = [reachOf(ordinary), reachOf(wordspell)];
    // A Personal spell may work far away, as one that moves objects or looks through a sensor does.
    const worksFromHer = (ours === 0 && Number(theirs) > TOUCH_FEET) || (theirs === 0 && families[1] !== 'selected');
    return (worksFromHer && theirs !== ours) || ordinary.spell.base?.reach === 'beyond'
      ? 'unjudged'
      : moreIsBetter(theirs, ours);
  },
  target(ordinary, wordspell) {
    const [theirs, ours] = [areaOf(ordinary), areaOf(wordspell)];
    if (theirs && ours) return theirs.shape === ours.shape ? moreIsBetter(theirs.feet, ours.feet) : 'unjudged';
    if (theirs && wordspell.spell.target?.family === 'selected') return 'missing';
    return moreIsBetter(targetCount(ordinary), targetCount(wordspell));
  },
  duration: (ordinary, wordspell) =>
    [ordinary, wordspell].every(({ spell }) => spell.parts[0]?.word.duration.kind === 'instantaneous')
      ? null
      : moreIsBetter(lengthOf(ordinary), lengthOf(wordspell)),
  castingTime(ordinary, wordspell) {
    const standing = by((analysis) => SPEED[castingTimeOf(analysis).value])(ordinary, wordspell);
    return standing === 'same' ? null : standing;
  },
  attack: againstFoes((ordinary, wordspell) =>
    needsToHit(ordinary) || needsToHit(wordspell) ? by((one) => Number(!needsToHit(one)))(ordinary, wordspell) : null,
  ),
  save: againstFoes((ordinary, wordspell) => {
    const [theirs, ours] = [saveIn(ordinary), saveIn(wordspell)];
    if (ordinary.spell.base?.lines.saveLine) return 'unjudged';
    if (!theirs || !ours) return moreIsBetter(Number(!theirs), Number(!ours));
    return theirs.type === ours.type && theirs.result === ours.result ? 'same' : 'unjudged';
  }),
  resistance: againstFoes(
    by(({ spell }) =>
      spell.base?.lines.resistanceLine
        ? undefined
        : Number(resistanceOf(spell).value.every(({ resistance }) => resistance !== 'yes')),
    ),
  ),
};

export interface Compared {
  aspect: Aspect;
  standing: Standing;
}

/** An ordinary spell against a wordspell of one effect word, both analysed for the same caster. */
export const compareSpells = (ordinary: Analysis, wordspell: Analysis): Compared[] =>
  ASPECTS.flatMap((aspect) => {
    const standing = JUDGES[aspect](ordinary, wordspell);
    return standing ? [{ aspect, standing }] : [];
  });

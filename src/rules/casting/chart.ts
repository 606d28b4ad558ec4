import { reanalyze } from '../analysis/analyze';
import type { Quantity } from '../analysis/quantity';
import { averageOf } from '../analysis/quantity';
import { DICE_CAPS } from '../rulesets/house-dice-cap';
import { effectsOf } from '../stat-block/effects';
import { HIGHEST_SPELL_LEVEL } from '../vocabulary';
import type { Cast } from './cast';
import type { DamageRange } from './totals';
import { damageAmounts, damageRange } from './totals';

export interface ChartPoint extends DamageRange {
  casterLevel: number;
  castable: boolean;
  /** The most dice that the spell may roll, and what they would average. Null when nothing limits them. */
  cap: { dice: number; average: number } | null;
  standard: number;
}

export interface DamageChart {
  points: ChartPoint[];
  /** The yardstick rolls 1d6 for each caster level up to these dice: the game's guideline for a spell of its level and reach. */
  standardDice: number;
  /** A published spell that does exactly that. */
  example: string | undefined;
}

const CHARTED_LEVELS = 20;
const D6_AVERAGE = 3.5;
const EXAMPLES: Record<string, string> = {
  'arcane single 1': 'shocking-grasp',
  'arcane multi 3': 'fireball',
  'arcane multi 5': 'cone-of-cold',
  'arcane multi 7': 'delayed-blast-fireball',
  'arcane single 8': 'polar-ray',
  'arcane multi 8': 'horrid-wilting',
  'divine multi 6': 'blade-barrier',
  'divine multi 8': 'fire-storm',
};

/** The spell's cap or, with a lone damage word, that word's own maximum. */
function capOf(amounts: Quantity[], cap: number | null): ChartPoint['cap'] {
  const [largest] = amounts
    .filter(({ formula }) => formula.dice)
    .sort((a, b) => (b.formula.die ?? 0) - (a.formula.die ?? 0));
  const dice = cap ?? (amounts.length === 1 ? largest?.formula.maxDice : undefined);
  if (!largest || dice === undefined) return null;
  const bonuses = amounts.map((amount) =>
    averageOf({ ...amount, worked: { dice: 0, bonus: amount.worked?.bonus ?? 0 } }),
  );
  return {
    dice,
    average: bonuses.reduce((sum, bonus) => sum + bonus, averageOf({ ...largest, worked: { dice, bonus: 0 } })),
  };
}

/** Null when the spell deals no damage that can be counted. */
export function damageChart({ analysis, result, leastCasterLevel }: Cast): DamageChart | null {
  const tradition = result.casterClass.tradition === 'divine' ? 'divine' : 'arcane';
  const reach = analysis.spell.single ? 'single' : 'multi';
  const level = Math.min(result.slot, HIGHEST_SPELL_LEVEL);
  const standardDice = DICE_CAPS[tradition][reach][level] ?? 1;
  const points = Array.from({ length: CHARTED_LEVELS }, (_, i): ChartPoint => {
    const casterLevel = i + 1;
    const { effects, damage } = effectsOf(reanalyze(analysis, { caster: { level: casterLevel } }), casterLevel);
    const amounts = damageAmounts(effects);
    return {
      ...damageRange(amounts),
      casterLevel,
      castable: casterLevel >= (leastCasterLevel ?? Infinity),
      cap: capOf(amounts, damage.value.cap),
      standard: Math.min(casterLevel, standardDice) * D6_AVERAGE,
    };
  });
  return points.some(({ most }) => most > 0)
    ? { points, standardDice, example: EXAMPLES[`${tradition} ${reach} ${level}`] }
    : null;
}

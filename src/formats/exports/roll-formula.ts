import type { Quantity } from '../../rules/analysis/quantity';
import { rollSpell } from '../../rules/casting/roll';
import type { Analysis } from '../../rules/model';
import { effectsOf, type Roll } from '../../rules/stat-block/effects';

/**
 * A quantity as a formula for a virtual tabletop. `dice` and `bonus` are numbers, or formulas in its own syntax.
 * With both feats, the roll is the maximum plus half of a normal roll.
 */
export function rollFormula(
  { formula: { die = 0 }, maximized, empowered }: Quantity,
  dice: string,
  bonus: string,
): string {
  const plus = bonus === '0' ? '' : ` + ${bonus}`;
  if (dice === '0') return bonus;
  const rolled = `${dice}d${die}`;
  const highest = /^\d+$/.test(dice) ? `${Number(dice) * die}` : `${dice} * ${die}`;
  const scaled = empowered === 'dice' ? rolled : `(${rolled}${plus})`;
  if (maximized) return `${highest}${plus}${empowered ? ` + floor(${scaled} / 2)` : ''}`;
  if (!empowered) return rolled + plus;
  return `floor(${scaled} * 1.5)${empowered === 'dice' ? plus : ''}`;
}

/** The spell's damage rolls that have a formula, after the cap, at the caster's level. */
export function workedRolls(analysis: Analysis): (Roll & { dice: number; bonus: number })[] {
  return effectsOf(analysis, analysis.caster.level)
    .effects.flatMap(({ rolls }) => rolls)
    .flatMap((roll) => {
      const { dice = 0, bonus = 0 } = roll.amount.worked ?? {};
      return roll.printed || (dice === 0 && bonus === 0) ? [] : { ...roll, dice, bonus };
    });
}

/** What the words roll besides damage: a cure's hit points, negative levels, a duration. */
export const otherRolls = (analysis: Analysis) => rollSpell(analysis, () => 1).others.filter(({ against }) => !against);

export const healingOf = (analysis: Analysis): Quantity[] =>
  effectsOf(analysis, analysis.caster.level).effects.flatMap(({ amounts }) => amounts.healing ?? []);

import type { Quantity } from '../analysis/quantity';
import { averageOf, totalOf } from '../analysis/quantity';
import type { WordEffect } from '../stat-block/effects';

export interface DamageRange {
  least: number;
  average: number;
  most: number;
}

/** The damage of one round on a failed save. */
export function damageRange(amounts: Quantity[]): DamageRange {
  const range = { least: 0, average: 0, most: 0 };
  for (const amount of amounts) {
    const dice = amount.worked?.dice ?? 0;
    range.least += totalOf(amount, dice);
    range.average += averageOf(amount);
    range.most += totalOf(amount, dice * (amount.formula.die ?? 0));
  }
  return range;
}

export const damageAmounts = (effects: WordEffect[]): Quantity[] =>
  effects.flatMap(({ rolls }) => rolls.map(({ amount }) => amount));

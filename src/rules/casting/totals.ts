import type { Quantity } from '../analysis/quantity';
import type { WordEffect } from '../stat-block/effects';

/** What a quantity comes to when its dice show `sum` in all. */
export function totalOf(
  { formula: { die = 0 }, worked, maximized, empowered, times }: Quantity,
  sum: number,
  round = Math.floor,
): number {
  const { dice = 0, bonus = 0 } = worked ?? {};
  const plain = (maximized ? dice * die : sum) + bonus;
  // Beside Maximize, Empower adds half of a real roll.
  const extra = empowered ? round((empowered === 'dice' ? sum : sum + bonus) / 2) : 0;
  return (plain + extra) * times;
}

/** Empower's half point is left unrounded here. */
export const averageOf = (quantity: Quantity) =>
  totalOf(quantity, ((quantity.worked?.dice ?? 0) * ((quantity.formula.die ?? 0) + 1)) / 2, (half) => half);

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

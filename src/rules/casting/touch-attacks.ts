import type { Analysis } from '../model';
import { aimOf, attackOf } from '../stat-block/aim';
import { printedDiceOf } from './printed-dice';

export interface TouchAttacks {
  /** One for each ray or target. */
  count: number;
  /** How she may make them, with her bonus where she has given it. */
  ways: { way: 'melee' | 'ranged'; bonus?: number }[];
}

/** Null where no attack is rolled, or where only the base's own text can tell. */
export function touchAttacksOf(analysis: Analysis): TouchAttacks | null {
  const { spell, caster } = analysis;
  const attack = attackOf(spell).value;
  if (attack === 'none' || attack === 'as-base') return null;
  const ways =
    attack === 'touch' ? (['melee', 'ranged'] as const) : ([attack === 'melee-touch' ? 'melee' : 'ranged'] as const);
  return {
    count: printedDiceOf(analysis)[0]?.count ?? aimOf(analysis, caster.level)?.value.size ?? 1,
    ways: ways.map((way) => ({ way, bonus: caster[way] })),
  };
}

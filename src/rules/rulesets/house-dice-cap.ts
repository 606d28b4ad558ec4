import type { Explained } from '../analysis/notes';
import type { CasterClass } from '../classes';
import type { Spell } from '../model';
import { HIGHEST_SPELL_LEVEL } from '../vocabulary';

/** By final level. The empty cells lie below level 2, which no two words reach. */
export const DICE_CAPS = {
  arcane: {
    single: [1, 5, 10, 10, 15, 15, 20, 20, 25, 25],
    multi: [1, 5, 5, 10, 10, 15, 15, 20, 20, 25],
  },
  divine: {
    single: [null, 1, 5, 10, 10, 15, 15, 20, 20, 25],
    multi: [null, null, 5, 5, 10, 10, 15, 15, 20, 20],
  },
} as const;

/** R3: the final level sets the cap, and alchemists use the arcane rows. */
export function houseDiceCap(
  { single }: Spell,
  { tradition }: CasterClass,
  finalLevel: number,
): Explained<number | null> {
  const level = Math.min(finalLevel, HIGHEST_SPELL_LEVEL);
  const cap = DICE_CAPS[tradition === 'divine' ? 'divine' : 'arcane'][single ? 'single' : 'multi'][level] ?? 0;
  return { value: cap, why: [{ code: 'cap-from-table', cap, level, tradition, single }] };
}

import type { Feat } from '../words/feats';
import type { WordRef } from './notes';

/** One rung of the level ladder. A spell's level is the sum of its steps' `adds`, and nothing else. */
export type Step =
  /** `atLeast`: the words need more than level 9, by an amount that was not worked out. */
  | { code: 'combine'; adds: number; levels: readonly number[]; atLeast: boolean }
  /** Beside a low base for many targets, the words are combined again, each one level higher. */
  | { code: 'base-low'; adds: number; levels: readonly number[]; atLeast: boolean }
  | { code: 'base-spread'; adds: number }
  | { code: 'base-reach'; adds: number }
  | { code: 'base-swift'; adds: number }
  | { code: 'greater-target'; adds: number; target: string }
  | { code: 'metamagic'; adds: number; feat: Feat['id'] }
  /** A word's own level lifts the spell to it, and adds nothing to a spell that is already as high. */
  | { code: 'least-level'; adds: number; word: WordRef; minimum: number }
  /** An ordinary spell's level, as listed or as typed. */
  | { code: 'ordinary'; adds: number }
  | { code: 'gm-charge'; adds: number };

export function levelOf(steps: readonly Step[]): number {
  let level = 0;
  for (const step of steps) level += step.adds;
  return level;
}

export function isLowerBound(steps: readonly Step[]): boolean {
  return steps.some((step) => 'atLeast' in step && step.atLeast);
}

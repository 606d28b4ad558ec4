import type { ClassResult } from './analyze';
import { printedRow, type Split, splitTree } from './combine';
import { isLowerBound, levelOf } from './level';
import type { Spell } from './spell';

/** How the effect words were combined: a way of a printed row, or a tree of splits. */
export type Combination =
  { kind: 'row'; level: number; places: readonly number[] } | { kind: 'tree'; tree: Split } | { kind: 'over' };

export function combinationOf({ ruleset }: Spell, levels: readonly number[]): Combination {
  if (levels.length <= 3) return { kind: 'row', ...printedRow(levels, ruleset.table) };
  const tree = splitTree(levels);
  return tree ? { kind: 'tree', tree } : { kind: 'over' };
}

/** The highest level of a further effect word that would leave the spell's level where it is, if there is one. */
export function freeRoom(spell: Spell, { wordLevels, level, steps, casterClass }: ClassResult): number | null {
  if (isLowerBound(steps) || level > casterClass.highestLevel || spell.parts.some(({ word }) => word.alone))
    return null;
  let room: number | null = null;
  const levelWith = (...more: number[]) => levelOf(spell.ruleset.steps(spell, [...wordLevels, ...more]));
  while (levelWith((room ?? -1) + 1) <= levelWith()) room = (room ?? -1) + 1;
  return room;
}

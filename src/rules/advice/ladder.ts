import { printedRow, type Split, splitTree } from '../analysis/combine';
import { isLowerBound, levelOf } from '../analysis/level';
import type { Reason } from '../analysis/notes';
import { raisedByMeta } from '../analysis/spell';
import type { ClassResult, Spell } from '../model';

/** How the effect words were combined: a way of a printed row, or a tree of splits. */
export type Combination =
  { kind: 'row'; level: number; places: readonly number[] } | { kind: 'tree'; tree: Split } | { kind: 'over' };

export function combinationOf({ ruleset }: Spell, levels: readonly number[]): Combination | null {
  if (levels.length <= ruleset.mostUnsplit) return { kind: 'row', ...printedRow(levels, ruleset.table) };
  if (levels.length > ruleset.mostEffects) return null;
  const tree = splitTree(levels);
  return tree ? { kind: 'tree', tree } : { kind: 'over' };
}

/** The highest level of a further effect word that would leave the spell's level where it is, if there is one. */
export function freeRoom(spell: Spell, { wordLevels, level, steps, casterClass }: ClassResult): number | null {
  if (isLowerBound(steps) || level > casterClass.highestLevel || spell.parts.some(({ word }) => word.alone))
    return null;
  if (wordLevels.length >= spell.ruleset.mostEffects) return null;
  const raised = spell.target?.raisesWords ?? 0;
  let room: number | null = null;
  const levelWith = (...more: number[]) => levelOf(spell.ruleset.steps(spell, [...wordLevels, ...more]));
  while (levelWith((room ?? -1) + 1 + raised) <= levelWith()) room = (room ?? -1) + 1;
  return room;
}

/** Why words count higher than their lists say, or why a boost does not make them. */
export function raiseReasons({ target, metas, parts, ruleset }: Spell): Reason[] {
  const why: Reason[] = [];
  const from = (target && ruleset.targets.get(target.id)?.minimum) ?? 0;
  if (target?.raisesWords) why.push({ code: 'target-raises-words', target: target.id, levels: target.raisesWords });
  else if (target?.boost) why.push({ code: 'boost-raises-minimum', target: target.id, from, to: target.minimum });
  for (const meta of metas) {
    const words = parts.flatMap(({ word }) => (raisedByMeta(meta, word) ? word.id : []));
    if (meta.raises && words.length)
      why.push({ code: 'meta-raises-words', meta: meta.id, levels: meta.raises.levels, words });
  }
  return why;
}

import { printedRow, STANDARD_TABLE, splitLevel } from '../combine';
import type { Step } from '../level';
import type { Spell } from '../spell';
import { HIGHEST_SPELL_LEVEL } from '../vocabulary';

/** R1: up to three words use the printed columns, even where splitting would be cheaper. */
export function combineStep(levels: readonly number[]): Step {
  const level = levels.length <= 3 ? printedRow(levels, STANDARD_TABLE).level : splitLevel(levels);
  return { code: 'combine', adds: level ?? HIGHEST_SPELL_LEVEL + 1, levels, atLeast: level === null };
}

export function houseSteps({ target, feats }: Spell, wordLevels: readonly number[]): Step[] {
  const steps = [combineStep(wordLevels)];
  if (target?.adds) steps.push({ code: 'greater-target', adds: target.adds, target: target.id });
  for (const { feat, levels } of feats) steps.push({ code: 'metamagic', adds: levels, feat: feat.id });
  return steps;
}

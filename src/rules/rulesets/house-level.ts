import { printedRow, STANDARD_TABLE, splitLevel } from '../analysis/combine';
import type { Step } from '../analysis/level';
import type { Ruleset, Spell } from '../model';
import { HIGHEST_SPELL_LEVEL } from '../vocabulary';

/** R1: few words use the printed columns, even where splitting would be cheaper. */
export function combineStep(
  levels: readonly number[],
  { mostUnsplit }: Pick<Ruleset, 'mostUnsplit'>,
): Step & { code: 'combine' } {
  const level = levels.length <= mostUnsplit ? printedRow(levels, STANDARD_TABLE).level : splitLevel(levels);
  return { code: 'combine', adds: level ?? HIGHEST_SPELL_LEVEL + 1, levels, atLeast: level === null };
}

/** The steps that give the combined level. A base is always the first word. */
export function combiningSteps({ base, ruleset }: Spell, wordLevels: readonly number[]): Step[] {
  const plain = combineStep(wordLevels, ruleset);
  if (!base || base.reach === 'single' || wordLevels.length < 2 || (wordLevels[0] ?? 0) > 2) return [plain];
  const raised = combineStep(
    wordLevels.map((level, i) => (i ? level + 1 : level)),
    ruleset,
  );
  return [plain, { ...raised, code: 'base-low', adds: raised.adds - plain.adds }];
}

export function houseSteps(spell: Spell, wordLevels: readonly number[]): Step[] {
  const { target, feats, base, single } = spell;
  const steps = combiningSteps(spell, wordLevels);
  if (base?.reach === 'single' && target && !single) steps.push({ code: 'base-spread', adds: 2 });
  if (base?.reach === 'greater' || base?.reach === 'beyond') steps.push({ code: 'base-reach', adds: 1 });
  if (base?.speed === 'swift') steps.push({ code: 'base-swift', adds: 4 });
  if (target?.adds) steps.push({ code: 'greater-target', adds: target.adds, target: target.id });
  for (const { feat, levels, slotOnly } of feats)
    if (!slotOnly) steps.push({ code: 'metamagic', adds: levels, feat: feat.id });
  return steps;
}

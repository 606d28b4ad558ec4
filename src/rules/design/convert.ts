import { reanalyze } from '../analysis/analyze';
import { isGap, type Problem, problemKey, type WordRef } from '../analysis/notes';
import type { Analysis, Ruleset, Spell } from '../model';
import { rulesetOf } from '../rulesets/by-id';
import type { TargetWord } from '../words/targets';
import { targetForms } from '../words/targets';
import type { Design, EffectChoice, FeatChoice, RulesetId } from './design';
import { DESIGN_LIMITS } from './design';
import { withMeta } from './edits';
import { baseId, isHomebrew } from './homebrew';

/** What a change of ruleset did to a design. */
export type Conversion =
  | { code: 'replaced'; from: WordRef; to: WordRef }
  /** `boost` is null when the target word is no longer boosted. */
  | { code: 'target-boost'; target: string; boost: number | null }
  /** What the target word takes in, or how far it reaches, is not what it was. */
  | { code: 'aim-changed'; from: TargetWord; to: TargetWord }
  | { code: 'dropped'; word: WordRef }
  | { code: 'boost-dropped'; word: string; boost: string }
  | { code: 'level-changed'; from: number; to: number }
  /** Feats that were part of its level now raise only its slot. */
  | { code: 'slot-raised'; slot: number }
  /** `problems` are those that it did not have before. */
  | { code: 'now-illegal'; problems: Problem[] }
  | { code: 'still-illegal'; problems: Problem[] }
  | { code: 'now-legal' };

/** How much a target word takes in, among those of its family. */
function sizeOf({ aim, range }: TargetWord): number {
  if ('feet' in aim) return aim.feet;
  if ('anyShape' in aim) return aim.anyShape ? 2 : 1;
  if (aim.kind === 'several') return range === 'close' ? 10 : 20;
  return aim.kind === 'projected' ? 1.1 : 1;
}

const aimsAlike = (a: TargetWord, b: TargetWord) =>
  JSON.stringify([a.aim, a.range]) === JSON.stringify([b.aim, b.range]);

function convertTarget(
  { target, design }: Spell,
  to: Ruleset,
  changes: Conversion[],
): Pick<Design, 'target' | 'targetBoost'> {
  if (design.target === null || !target || isHomebrew(target.id)) return { target: design.target };
  const distance = (other: TargetWord) => Math.abs(Math.log(sizeOf(other) / sizeOf(target)));
  const [nearest = target] = [...to.targets.values()]
    .filter(({ family }) => family === target.family)
    .flatMap(targetForms)
    .sort((a, b) => distance(a) - distance(b));
  const renamed = nearest.id !== target.id;
  if (renamed)
    changes.push({ code: 'replaced', from: { kind: 'target', id: target.id }, to: { kind: 'target', id: nearest.id } });
  if (renamed ? nearest.boost : nearest.boost !== target.boost)
    changes.push({ code: 'target-boost', target: nearest.id, boost: nearest.boost ?? null });
  if (!aimsAlike(target, nearest)) changes.push({ code: 'aim-changed', from: target, to: nearest });
  return { target: nearest.id, ...(nearest.boost && { targetBoost: nearest.boost }) };
}

/** A word that the other rules lack gives way to the plain word of its series. Unknown ids stay, to be reported. */
function convertEffect(choice: EffectChoice, from: Ruleset, to: Ruleset, changes: Conversion[]): EffectChoice {
  if (!from.effects.has(choice.word)) return choice;
  const word = to.effects.get(choice.word) ?? to.effects.get(choice.word.replace(/^(lesser|greater)-/, ''));
  if (!word) return choice;
  if (word.id !== choice.word)
    changes.push({ code: 'replaced', from: { kind: 'effect', id: choice.word }, to: { kind: 'effect', id: word.id } });
  const { boosts: chosen = [], ...rest } = choice;
  const boosts = chosen.filter((id) => word.boosts?.some((boost) => boost.id === id)).slice(0, to.mostBoosts);
  for (const boost of chosen)
    if (!boosts.includes(boost)) changes.push({ code: 'boost-dropped', word: choice.word, boost });
  return { ...rest, word: word.id, ...(boosts.length > 0 && { boosts }) };
}

/** Built-in feats and meta words stand in for each other where they do the same. */
function convertModifiers(
  { design, metas }: Spell,
  to: Ruleset,
  changes: Conversion[],
): { metamagic: FeatChoice[]; meta: string[] } {
  const metamagic: FeatChoice[] = [];
  const meta: string[] = [];
  for (const choice of design.metamagic) {
    const alike = [...to.metas.values()].find(({ likeFeat, raises }) => likeFeat === choice.feat && !raises);
    if (alike) {
      meta.push(alike.id);
      changes.push({ code: 'replaced', from: { kind: 'feat', id: choice.feat }, to: { kind: 'meta', id: alike.id } });
    } else metamagic.push(choice);
  }
  for (const { id, likeFeat } of metas) {
    const from = { kind: 'meta', id } as const;
    if (isHomebrew(id) ? to.metas.size > 0 : to.metas.has(id)) meta.push(id);
    else if (
      likeFeat &&
      metamagic.length < DESIGN_LIMITS.metamagic &&
      !metamagic.some(({ feat }) => feat === likeFeat)
    ) {
      metamagic.push({ feat: likeFeat });
      changes.push({ code: 'replaced', from, to: { kind: 'feat', id: likeFeat } });
    } else changes.push({ code: 'dropped', word: from });
  }
  return { metamagic, meta };
}

function levelChanges({ shown: before }: Analysis, { shown: after }: Analysis): Conversion[] {
  const changes: Conversion[] = [];
  if (!before || !after) return changes;
  if (after.level !== before.level) changes.push({ code: 'level-changed', from: before.level, to: after.level });
  if (after.slot > after.level && before.slot === before.level) changes.push({ code: 'slot-raised', slot: after.slot });
  return changes;
}

function legalityChanges(before: Analysis, after: Analysis): Conversion[] {
  if (after.legal) return before.legal ? [] : [{ code: 'now-legal' }];
  const known = new Set(before.problems.map(problemKey));
  const problems = after.problems.filter((problem) => !known.has(problemKey(problem)));
  if (problems.length === 0) return [];
  return [{ code: before.problems.every(isGap) ? 'now-illegal' : 'still-illegal', problems }];
}

/** The nearest design under other rules. It may be illegal there: effect words are never dropped to make it fit. */
export function convert(analysis: Analysis, rules: RulesetId): { design: Design; changes: Conversion[] } {
  const { spell } = analysis;
  const to = rulesetOf(rules, analysis.viewpoint.campaign.readings);
  const changes: Conversion[] = [];
  const { base, targetBoost: _, ...kept } = spell.design;
  const { metamagic, meta } = convertModifiers(spell, to, changes);
  const target = convertTarget(spell, to, changes);
  if (base && !to.takesBases) changes.push({ code: 'dropped', word: { kind: 'effect', id: baseId(base) } });
  const effects = kept.effects.map((choice) => convertEffect(choice, spell.ruleset, to, changes));
  const design = withMeta(
    { ...kept, rules, ...target, ...(base && to.takesBases && { base }), effects, metamagic },
    meta,
  );
  const after = reanalyze(analysis, { design });
  return { design, changes: [...changes, ...levelChanges(analysis, after), ...legalityChanges(analysis, after)] };
}

import type { Design, EffectChoice } from './design';
import type { Problem } from './notes';
import type { Ruleset } from './rulesets/ruleset';
import type { Boost, EffectWord } from './words/effect-word';
import type { Feat } from './words/feats';
import { aimsAtOne, type TargetWord } from './words/targets';

/** An effect word as the spell uses it: `word` already has its boosts' changes. */
export interface Part {
  word: EffectWord;
  boosts: readonly Boost[];
  boostLevels: number;
  keptDice: number | undefined;
}

export interface ChosenFeat {
  feat: Feat;
  levels: number;
}

/** A design with its ids looked up. Ids that name nothing are left out, and listed in `unknown`. */
export interface Spell {
  design: Design;
  ruleset: Ruleset;
  target: TargetWord | null;
  parts: Part[];
  feats: ChosenFeat[];
  single: boolean;
  unknown: Problem[];
}

const NO_BOOSTS: readonly Boost[] = [];

export function resolvePart(word: EffectWord, choice: EffectChoice, ruleset: Ruleset): Part {
  const chosen = choice.boosts;
  const boosts = chosen?.length ? (word.boosts ?? NO_BOOSTS).filter(({ id }) => chosen.includes(id)) : NO_BOOSTS;
  const part = { word, boosts, boostLevels: 0, keptDice: choice.dice };
  for (const { changes, levels } of boosts) {
    part.boostLevels += levels ?? ruleset.unpricedBoost;
    if (changes) part.word = { ...part.word, ...changes, amounts: { ...part.word.amounts, ...changes.amounts } };
  }
  return part;
}

export function resolve(design: Design, ruleset: Ruleset): Spell {
  const unknown: Problem[] = [];
  const target = design.target === null ? null : (ruleset.targets.get(design.target) ?? null);
  if (design.target !== null && !target) unknown.push({ code: 'unknown-word', kind: 'target', id: design.target });

  const parts: Part[] = [];
  for (const choice of design.effects) {
    const word = ruleset.effects.get(choice.word);
    if (!word) {
      unknown.push({ code: 'unknown-word', kind: 'effect', id: choice.word });
      continue;
    }
    const part = resolvePart(word, choice, ruleset);
    parts.push(part);
    for (const boost of choice.boosts ?? []) {
      if (!part.boosts.some(({ id }) => id === boost))
        unknown.push({ code: 'unknown-word', kind: 'effect', id: word.id, boost });
    }
  }

  const feats: ChosenFeat[] = [];
  for (const choice of design.metamagic) {
    const feat = ruleset.feats.get(choice.feat);
    if (!feat) unknown.push({ code: 'unknown-word', kind: 'feat', id: choice.feat });
    else
      feats.push({
        feat,
        levels: feat.maxLevels ? Math.min(choice.levels ?? feat.levels, feat.maxLevels) : feat.levels,
      });
  }

  return { design, ruleset, target, parts, feats, single: target !== null && aimsAtOne(target.aim), unknown };
}

export function hasFeat(spell: Spell, id: string): boolean {
  return spell.feats.some(({ feat }) => feat.id === id);
}

export function isPersonal(spell: Spell): boolean {
  return spell.target?.family === 'personal';
}

export function isProjected(spell: Spell): boolean {
  return spell.target?.aim.kind === 'projected';
}

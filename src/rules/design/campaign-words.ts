import type { WordRef } from '../analysis/notes';
import { effectWordOf, featOf, metaWordOf, targetWordOf } from '../analysis/spell';
import type { Ruleset } from '../model';
import type { Design, EffectChoice } from './design';
import type { NewWord } from './edits';
import type { HomebrewEntry } from './homebrew';
import { HOMEBREW, isHomebrew } from './homebrew';

const extended = new WeakMap<readonly HomebrewEntry[], WeakMap<Ruleset, Ruleset>>();

/** A ruleset whose lists also hold a campaign's words, for whatever offers words. Designs are judged by their own copies. */
export function withHomebrew(ruleset: Ruleset, homebrew: readonly HomebrewEntry[]): Ruleset {
  if (homebrew.length === 0) return ruleset;
  const made = extended.get(homebrew) ?? new WeakMap<Ruleset, Ruleset>();
  extended.set(homebrew, made);
  const result = made.get(ruleset) ?? extend(ruleset, homebrew);
  made.set(ruleset, result);
  return result;
}

function extend(ruleset: Ruleset, homebrew: readonly HomebrewEntry[]): Ruleset {
  const plus = <Word extends { id: string }>(
    published: ReadonlyMap<string, Word>,
    wordOf: (id: string, entry: HomebrewEntry) => Word | false | undefined,
  ) => {
    const words = new Map(published);
    for (const entry of homebrew) {
      const word = wordOf(HOMEBREW + entry.name, entry);
      if (word && !words.has(word.id)) words.set(word.id, word);
    }
    return words;
  };
  return {
    ...ruleset,
    targets: plus(ruleset.targets, (id, entry) => entry.kind === 'target' && targetWordOf(id, entry.target, ruleset)),
    effects: plus(
      ruleset.effects,
      (word, entry) => entry.kind === 'word' && effectWordOf({ word, custom: entry.word }, ruleset),
    ),
    feats: plus(ruleset.feats, (feat, entry) => entry.kind === 'feat' && featOf({ feat, custom: entry.feat }, ruleset)),
    metas: plus(ruleset.metas, (id, entry) => entry.kind === 'meta' && metaWordOf(id, entry.meta, ruleset)),
  };
}

/** The word, with the campaign's definition if it is homebrew. */
export function definedWord({ kind, id }: WordRef, homebrew: readonly HomebrewEntry[]): NewWord {
  for (const entry of isHomebrew(id) ? homebrew : []) {
    if (HOMEBREW + entry.name !== id) continue;
    if (entry.kind === 'word' && kind === 'effect') return { kind, id, effect: entry.word };
    if (entry.kind === 'feat' && kind === 'feat') return { kind, id, feat: entry.feat };
    if (entry.kind === 'target' && kind === 'target') return { kind, id, target: entry.target };
    if (entry.kind === 'meta' && kind === 'meta') return { kind, id, meta: entry.meta };
  }
  return { kind, id };
}

export function definedEffect(choice: EffectChoice, homebrew: readonly HomebrewEntry[]): EffectChoice {
  const custom = definedWord({ kind: 'effect', id: choice.word }, homebrew).effect;
  return custom ? { ...choice, custom } : choice;
}

/** Copies in the definitions of the campaign's words that a design names. */
export function definedDesign(design: Design, homebrew: readonly HomebrewEntry[]): Design {
  if (homebrew.length === 0) return design;
  const customTarget = definedWord({ kind: 'target', id: design.target ?? '' }, homebrew).target;
  const metas = (design.meta ?? []).flatMap((id) => {
    const { meta } = definedWord({ kind: 'meta', id }, homebrew);
    return meta ? [[id, meta] as const] : [];
  });
  return {
    ...design,
    ...(customTarget && { customTarget }),
    ...(metas.length > 0 && { customMeta: Object.fromEntries(metas) }),
    effects: design.effects.map((choice) => definedEffect(choice, homebrew)),
    metamagic: design.metamagic.map((choice) => {
      const custom = definedWord({ kind: 'feat', id: choice.feat }, homebrew).feat;
      return custom ? { ...choice, custom } : choice;
    }),
  };
}

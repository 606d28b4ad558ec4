import { useMemo } from 'react';
import { create } from 'zustand';
import { accessTo } from '../../rules/character/progression';
import { CLASSES, classOf } from '../../rules/classes';
import type { Query } from '../../rules/finder/query';
import { FINDER_LIMITS, mostWordsFor } from '../../rules/finder/query';
import { rulesetOf } from '../../rules/rulesets/by-id';
import type { ClassId } from '../../rules/vocabulary';
import { SPELL_LEVELS } from '../../rules/vocabulary';
import { useDraft } from '../../state/draft';
import { useKnownWords } from '../../state/known-words';
import { useCaster, useSettings } from '../../state/settings';

/** What the finder's form holds. Whatever is not set follows the user's caster and draft. */
export interface Filters extends Partial<Omit<Query, 'caster' | 'known' | 'banned' | 'start' | 'limit'>> {
  class?: ClassId;
  casterLevel?: number;
  onlyKnown?: boolean;
}

/** A store, so that the query is still there after a visit to the builder. */
export const useFilters = create<Filters>(() => ({}));

export const NARROWING = [
  'target',
  'include',
  'exclude',
  'school',
  'damage',
  'save',
  'noResistance',
  'condition',
  'boosts',
  'metamagic',
  'onlyKnown',
] as const;

export const clearFilters = () => useFilters.setState(Object.fromEntries(NARROWING.map((name) => [name, undefined])));

const USUAL = { class: 'wizard', casterLevel: 9, maxWords: 2 } as const;

export function useQuery(): Query {
  const filters = useFilters();
  const own = useCaster();
  const banned = useSettings(({ banned }) => banned);
  const known = useKnownWords(({ known }) => known?.words);
  const draftRules = useDraft(({ design }) => design.rules);
  return useMemo(() => {
    const {
      class: chosenClass,
      casterLevel,
      onlyKnown,
      rules = draftRules,
      maxWords = USUAL.maxWords,
      ...rest
    } = filters;
    const ruleset = rulesetOf(rules);
    const caster = {
      ...own,
      class: chosenClass ?? own.class ?? USUAL.class,
      custom: chosenClass ? undefined : own.custom,
      level: casterLevel ?? (own.class ? own.level : USUAL.casterLevel),
      edition: own.class || rules === draftRules ? own.edition : ruleset.edition,
    };
    const casterClass = classOf(caster) ?? CLASSES[caster.class];
    const highestSlot = SPELL_LEVELS.findLast(
      (level) => (accessTo(level, casterClass, caster.edition)?.casterLevel ?? Infinity) <= caster.level,
    );
    const ofRules = (ids?: string[]) => ids?.filter((id) => ruleset.effects.has(id));
    return {
      ...rest,
      rules,
      caster,
      level: Math.min(rest.level ?? highestSlot ?? 1, casterClass.highestLevel),
      maxWords: Math.min(maxWords, mostWordsFor(rules)),
      target: ruleset.targets.has(rest.target ?? '') ? rest.target : undefined,
      include: ofRules(rest.include),
      exclude: ofRules(rest.exclude),
      known: onlyKnown ? known : undefined,
      banned,
      limit: FINDER_LIMITS.results,
    };
  }, [filters, own, banned, known, draftRules]);
}

export const setFilters = (change: Filters) => useFilters.setState(change);

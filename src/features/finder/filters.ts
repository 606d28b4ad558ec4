import { useMemo } from 'react';
import { create } from 'zustand';
import { accessTo } from '../../rules/character/progression';
import { classOf } from '../../rules/classes';
import type { Query } from '../../rules/finder/query';
import { FINDER_LIMITS, mostWordsFor } from '../../rules/finder/query';
import { casterUnder, rulesetOf } from '../../rules/rulesets/by-id';
import { SPELL_LEVELS } from '../../rules/vocabulary';
import { useCharacter } from '../../state/tab/character';
import { useDraft } from '../../state/tab/draft';
import { useViewpoint } from '../../state/viewpoint';

/** What the finder's form holds. Whatever is not set follows the character and the draft. */
export interface Filters extends Partial<Omit<Query, 'viewpoint' | 'known' | 'start' | 'limit'>> {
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

export const setFilters = (change: Filters) => useFilters.setState(change);
export const clearFilters = () => setFilters(Object.fromEntries(NARROWING.map((name) => [name, undefined])));

const USUAL_WORDS = 2;

/** Null while the character has no class, since slots and word levels depend on one. */
export function useQuery(): Query | null {
  const filters = useFilters();
  const viewpoint = useViewpoint();
  const { known } = useCharacter();
  const draftRules = useDraft(({ design }) => design.rules);
  return useMemo(() => {
    const { onlyKnown, rules = draftRules, maxWords = USUAL_WORDS, ...rest } = filters;
    const ruleset = rulesetOf(rules);
    const caster = casterUnder(viewpoint.caster, rules);
    const casterClass = classOf(caster);
    if (!casterClass) return null;
    const highestSlot = SPELL_LEVELS.findLast(
      (level) => (accessTo(level, casterClass, caster.edition)?.casterLevel ?? Infinity) <= caster.level,
    );
    const ofRules = (ids?: string[]) => ids?.filter((id) => ruleset.effects.has(id));
    return {
      ...rest,
      rules,
      viewpoint: { ...viewpoint, caster: { ...caster, class: casterClass.id } },
      level: Math.min(rest.level ?? highestSlot ?? 1, casterClass.highestLevel),
      maxWords: Math.min(maxWords, mostWordsFor(rules)),
      target: ruleset.targets.has(rest.target ?? '') ? rest.target : undefined,
      include: ofRules(rest.include),
      exclude: ofRules(rest.exclude),
      known: onlyKnown ? known : undefined,
      limit: FINDER_LIMITS.results,
    };
  }, [filters, viewpoint, known, draftRules]);
}

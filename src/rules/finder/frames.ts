import { maySuitTarget } from '../analysis/checks';
import { levelOf } from '../analysis/level';
import { resolve, slotOf, wordLevel } from '../analysis/spell';
import { definedDesign, definedEffect } from '../design/campaign-words';
import type { Design, EffectChoice, FeatChoice } from '../design/design';
import { groupBy } from '../group-by';
import type { Part, Spell } from '../model';
import { rulesetOf } from '../rulesets/by-id';
import { targetForms } from '../words/targets';
import type { Query } from './query';
import { isAllowed, isUnwanted, wishesOf, wordsFor } from './query';

/** An effect word that the search may add, as one frame has it. */
export interface Candidate {
  choice: EffectChoice;
  part: Part;
  level: number;
  /** A bit for each of the query's wishes that it grants. */
  grants: number;
}

/** All of a design but the effect words that are still to be added. */
export interface Frame {
  spell: Spell;
  grants: number;
  /** By their place in the list of choices; null for those that cannot join this frame. */
  candidates: (Candidate | null)[];
  /** Those that deal no damage, by level. */
  damageless: Map<number, Candidate[]>;
  /** For the levels of the added damage words, each way to reach the slot with the levels of further words. */
  ways: Map<number, number[][]>;
}

/** Summed over up to four words, it stands for their levels in any order. */
export const levelKey = (level: number) => 5 ** level;

const variantsOf = (id: string, query: Query): EffectChoice[] =>
  [
    { word: id },
    ...((query.boosts && wordsFor(query).effects.get(id)?.boosts) || []).map((boost) => ({
      word: id,
      boosts: [boost.id],
    })),
  ].map((choice) => definedEffect(choice, query.viewpoint.campaign.homebrew));

/** Every word, and boosted word, that the query lets the search add. */
export function choicesOf(query: Query): EffectChoice[] {
  const { viewpoint, include = [], exclude = [], start } = query;
  const taken = [...include, ...exclude, ...(start?.effects.map(({ word }) => word) ?? [])];
  return [...wordsFor(query).effects.values()]
    .filter(
      ({ id, levels }) =>
        levels[viewpoint.caster.class] !== undefined && !taken.includes(id) && isAllowed({ kind: 'effect', id }, query),
    )
    .flatMap(({ id }) => variantsOf(id, query));
}

function modifiersOf(query: Query): Partial<Design>[] {
  const { feats, metas } = wordsFor(query);
  const featChoices = [...feats.values()]
    .filter(
      ({ id, editions }) => editions.includes(query.viewpoint.caster.edition) && isAllowed({ kind: 'feat', id }, query),
    )
    .flatMap(({ id: feat, levels, maxLevels, energies }): FeatChoice[] => {
      if (maxLevels)
        return Array.from({ length: maxLevels - levels + 1 }, (_, more) => ({ feat, levels: levels + more }));
      return energies?.map((energy) => ({ feat, energy })) ?? [{ feat }];
    });
  const metaIds = [...metas.values()].flatMap(({ id, implied }) =>
    !implied && isAllowed({ kind: 'meta', id }, query) ? id : [],
  );
  return [...metaIds.map((id) => ({ meta: [id] })), ...featChoices.map((choice) => ({ metamagic: [choice] }))];
}

/** The plainest come first, and Personal last, since of equal results the first stands for the rest. */
export function startsOf(query: Query): Design[] {
  if (query.start) return [query.start];
  const { rules, target: wanted, include = [], exclude = [], viewpoint } = query;
  if (include.some((id) => exclude.includes(id) || !isAllowed({ kind: 'effect', id }, query))) return [];
  const targets = [...wordsFor(query).targets.values()]
    .filter(
      ({ id, notFor }) =>
        (wanted ?? id) === id && !notFor?.includes(viewpoint.caster.class) && isAllowed({ kind: 'target', id }, query),
    )
    .flatMap((target) => (query.boosts ? targetForms(target) : target))
    .sort((a, b) => Number(a.family === 'personal') - Number(b.family === 'personal'));
  const included = [...new Set(include)].reduce<EffectChoice[][]>(
    (lists, id) => lists.flatMap((list) => variantsOf(id, query).map((choice) => [...list, choice])),
    [[]],
  );
  return [{}, ...(query.metamagic ? modifiersOf(query) : [])].flatMap((modifier) =>
    targets.flatMap(({ id, boost }) =>
      included.map((effects) =>
        definedDesign(
          { rules, target: id, ...(boost && { targetBoost: boost }), effects, metamagic: [], ...modifier },
          viewpoint.campaign.homebrew,
        ),
      ),
    ),
  );
}

/** Every list of up to `most` of the levels, in any order but once. */
function levelLists(levels: number[], most: number): number[][] {
  const lists: number[][] = [];
  function extend(list: number[], from: number) {
    lists.push(list);
    if (list.length < most) for (let i = from; i < levels.length; i++) extend([...list, levels[i] ?? 0], i);
  }
  extend([], 0);
  return lists;
}

/** The level table is asked once for each list of levels, and never for the many words that share them. */
function waysOf(spell: Spell, own: number[], candidates: Candidate[], query: Query): Frame['ways'] {
  const ways: Frame['ways'] = new Map();
  const room = query.maxWords - own.length;
  const levels = [...new Set(candidates.map(({ level }) => level))];
  for (const added of room < 0 ? [] : levelLists(levels, room)) {
    if (added.length === 0 && (own.length === 0 || query.start)) continue;
    const level = levelOf(spell.ruleset.steps(spell, [...own, ...added]));
    if (slotOf(spell, level) !== query.level || level < (spell.target?.minimum ?? 0)) continue;
    const seen = new Set<number>();
    for (let damaging = 0; damaging < 1 << added.length; damaging++) {
      const key = added.reduce((sum, level, i) => sum + (damaging & (1 << i) ? levelKey(level) : 0), 0);
      if (seen.has(key)) continue;
      seen.add(key);
      const rest = added.filter((_, i) => !(damaging & (1 << i)));
      if (!ways.get(key)?.push(rest)) ways.set(key, [rest]);
    }
  }
  return ways;
}

/** Null when no words can make the design answer the query. */
export function frameOf(design: Design, choices: EffectChoice[], query: Query): Frame | null {
  const ruleset = rulesetOf(design.rules, query.viewpoint.campaign.readings);
  const spell = resolve(design, ruleset, query.viewpoint.spells);
  const wishes = wishesOf(query);
  const grantsOf = ({ word }: Part) => wishes.reduce((bits, wish, i) => bits | (wish(word) ? 1 << i : 0), 0);
  const usable = (part: Part) => {
    const level = wordLevel(spell, part, query.viewpoint.caster.class);
    return level !== undefined && level <= query.level && !isUnwanted(spell, part, query) && maySuitTarget(spell, part)
      ? level
      : null;
  };
  const own = spell.parts.flatMap((part) => usable(part) ?? []);
  if (own.length < spell.parts.length) return null;
  const candidates = resolve({ ...design, base: undefined, effects: choices }, ruleset).parts.map((part, i) => {
    const [level, choice] = [usable(part), choices[i]];
    return level === null || !choice ? null : { choice, part, level, grants: grantsOf(part) };
  });
  const present = candidates.filter((candidate) => candidate !== null);
  const ways = waysOf(spell, own, present, query);
  const damageless = groupBy(
    present.filter(({ part }) => !part.word.damage),
    ({ level }) => level,
  );
  return ways.size
    ? { spell, grants: spell.parts.reduce((bits, part) => bits | grantsOf(part), 0), candidates, damageless, ways }
    : null;
}

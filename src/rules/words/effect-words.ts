import type { EffectWord } from './effect-word';
import { ENERGY_EFFECTS } from './effects/energy';
import { KNOWLEDGE_EFFECTS } from './effects/knowledge';
import { MIND_EFFECTS } from './effects/mind';
import { MOVEMENT_EFFECTS } from './effects/movement';
import { PROTECTION_EFFECTS } from './effects/protection';
import { SENSES_EFFECTS } from './effects/senses';
import { SUMMONING_EFFECTS } from './effects/summoning';
import { TERRAIN_EFFECTS } from './effects/terrain';
import { VITALITY_EFFECTS } from './effects/vitality';

// Not `localeCompare`, whose first call loads a collator while a link's reader waits.
const byGroup = ({ group: a = '' }: { group?: string }, { group: b = '' }: { group?: string }) =>
  Number(a > b) - Number(a < b);

export const inBookOrder = (words: EffectWord[]) => words.toSorted(byGroup);

/** The words that every ruleset shares, in the book’s order, whose groups run by alphabet. */
export const COMMON_EFFECTS: readonly EffectWord[] = inBookOrder([
  ...ENERGY_EFFECTS,
  ...KNOWLEDGE_EFFECTS,
  ...MIND_EFFECTS,
  ...MOVEMENT_EFFECTS,
  ...PROTECTION_EFFECTS,
  ...SENSES_EFFECTS,
  ...SUMMONING_EFFECTS,
  ...TERRAIN_EFFECTS,
  ...VITALITY_EFFECTS,
]);

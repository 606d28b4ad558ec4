import type { Analysis } from '../analysis/analyze';
import type { Check } from '../analysis/checks';
import type { CombinationTable } from '../analysis/combine';
import type { Step } from '../analysis/level';
import type { Explained, Remark, RulingNote } from '../analysis/notes';
import type { Spell } from '../analysis/spell';
import type { ItemBar, ItemKind } from '../casting/items';
import type { CasterClass } from '../classes';
import type { RulesetId } from '../design/design';
import type { Edition } from '../vocabulary';
import type { EffectWord } from '../words/effect-word';
import type { Feat } from '../words/feats';
import type { MetaWord } from '../words/meta-words';
import type { TargetWord } from '../words/targets';

/** All that one set of rules decides. Shared code asks a field here, and never compares `id`. */
export interface Ruleset {
  id: RulesetId;
  /** The game that it was written for, assumed where nobody names one. */
  edition: Edition;
  effects: ReadonlyMap<string, EffectWord>;
  targets: ReadonlyMap<string, TargetWord>;
  feats: ReadonlyMap<string, Feat>;
  metas: ReadonlyMap<string, MetaWord>;
  mostEffects: number;
  /** On one effect word. */
  mostBoosts: number;
  takesBases: boolean;
  /** Feats raise the spell's level, and not only its slot. */
  buildsInFeats: boolean;
  /** The shortest duration holds for every word. */
  sharesDuration: boolean;
  resistanceStopsAll: boolean;
  /** The cost of a boost that states none. */
  unpricedBoost: number;
  table: CombinationTable;
  checks: readonly Check[];
  steps(spell: Spell, wordLevels: readonly number[]): Step[];
  /** Asked only of a spell with two or more damage words. */
  diceCap(spell: Spell, casterClass: CasterClass, level: number, casterLevel: number): Explained<number | null>;
  /** Whether words that speak of a boosted target word take this one as such. */
  isBoosted(target: TargetWord): boolean;
  rulings(analysis: Analysis): RulingNote[];
  remarks(analysis: Analysis): Remark[];
  /** What counters a wordspell with no roll, and what two wordspells must share for a dispel check. */
  countering: { outright: 'same-effects' | 'identical'; shares: 'school' | 'effect-word' };
  /** A caster learns words and joins them freely, rather than learning each wordspell. */
  learnsWords: boolean;
  /** What keeps a spell out of an item, besides the limits on any spell. */
  itemBars(kind: ItemKind, spell: Spell): ItemBar[];
}

export function byId<Word extends { id: string }>(words: readonly Word[]): ReadonlyMap<string, Word> {
  return new Map(words.map((word) => [word.id, word]));
}

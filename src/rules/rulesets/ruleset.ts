import type { Analysis } from '../analyze';
import type { ItemBar, ItemKind } from '../casting/items';
import type { Check } from '../checks';
import type { CasterClass } from '../classes';
import type { CombinationTable } from '../combine';
import type { RulesetId } from '../design';
import type { Step } from '../level';
import type { Explained, RulingNote } from '../notes';
import type { Spell } from '../spell';
import type { EffectWord } from '../words/effect-word';
import type { Feat } from '../words/feats';
import type { TargetWord } from '../words/targets';

/** All that one set of rules decides. Shared code asks a field here, and never compares `id`. */
export interface Ruleset {
  id: RulesetId;
  effects: ReadonlyMap<string, EffectWord>;
  targets: ReadonlyMap<string, TargetWord>;
  feats: ReadonlyMap<string, Feat>;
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
  /** What counters a wordspell with no roll, and what two wordspells must share for a dispel check. */
  readonly countering: { readonly outright: 'same-effects' | 'identical'; readonly shares: 'school' | 'effect-word' };
  /** A caster learns words and joins them freely, rather than learning each wordspell. */
  readonly learnsWords: boolean;
  /** What keeps a spell out of an item, besides the limits on any spell. */
  itemBars(kind: ItemKind, spell: Spell): ItemBar[];
}

export function byId<Word extends { id: string }>(words: readonly Word[]): ReadonlyMap<string, Word> {
  return new Map(words.map((word) => [word.id, word]));
}

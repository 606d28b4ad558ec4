import type { BaseChoice, CustomBase } from '../bases/base-spell';
import type { CasterClass } from '../classes';
import type { ClassId } from '../vocabulary';
import type { EffectWord } from '../words/effect-word';

/*
 * A homebrew word's id is this prefix and its name, so it can never take a published word's place. Its definition is
 * copied into each design that uses it: a reader needs nothing installed, and a later edit changes no saved spell.
 */
export const HOMEBREW = 'homebrew:';

export type HomebrewId = `${typeof HOMEBREW}${string}`;

export const isHomebrew = (id: string): id is HomebrewId => id.startsWith(HOMEBREW);

/** A base stands among the effect words under this prefix. */
export const BASE = 'base:';

export type CustomWord = Pick<
  EffectWord,
  'school' | 'descriptors' | 'levels' | 'duration' | 'save' | 'resistance' | 'targets' | 'projectable' | 'damage'
> & {
  text: string;
  /** A boost's id is its name. */
  boosts?: { id: string; levels: number; text: string }[];
};

export interface CustomFeat {
  levels: number;
  text: string;
}

/** It borrows the words of the caster's `class`. */
export interface CustomClass extends Omit<CasterClass, 'id' | 'name'> {
  name: string;
}

/** A piece of homebrew that a campaign offers. */
export type HomebrewEntry = { name: string } & (
  | { kind: 'word'; word: CustomWord }
  | { kind: 'feat'; feat: CustomFeat }
  | { kind: 'base'; base: CustomBase }
  | { kind: 'class'; borrows: ClassId; class: CustomClass }
);

export type HomebrewKind = HomebrewEntry['kind'];

export function baseId(choice: BaseChoice): string {
  return BASE + ('custom' in choice ? HOMEBREW + choice.custom.name : choice.spell);
}

import type { WordRef } from '../rules/analysis/notes';
import type { ClassId } from '../rules/vocabulary';
import type { terms } from './en/terms';

type Terms = typeof terms;

/** What a message needs in order to name things in its own language. */
export interface Names extends Terms {
  effect(id: string): string;
  target(id: string): string;
  feat(id: string): string;
  meta(id: string): string;
  word(word: WordRef): string;
  boost(word: string, id: string): string;
  /** A homebrew class goes by its own name, marked. */
  casterClass(casterClass: { id: ClassId; name?: string }): string;
  and(items: string[]): string;
  or(items: string[]): string;
}

/** A sentence for each code. A missing code or a wrong parameter does not compile. */
export type Messages<Coded extends { code: string }, Text = string> = {
  [Item in Coded as Item['code']]: (item: Item, names: Names) => Text;
};

export function say<Coded extends { code: string }, Text>(
  messages: Messages<Coded, Text>,
  item: Coded,
  names: Names,
): Text {
  // The compiler cannot see that a code picks the message made for this very item.
  const byCode = messages as unknown as Record<Coded['code'], (item: Coded, names: Names) => Text>;
  return byCode[item.code as Coded['code']](item, names);
}

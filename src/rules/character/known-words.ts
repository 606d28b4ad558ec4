import type { WordRef } from '../analysis/notes';

/** A list says nothing about a kind of word of which it names none: she who lists her effect words keeps every target word. */
export function isKnown(word: WordRef, known: WordRef[]): boolean {
  const ofKind = known.filter(({ kind }) => kind === word.kind);
  return ofKind.length === 0 || ofKind.some(({ id }) => id === word.id);
}

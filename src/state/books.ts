import { useMemo } from 'react';
import type { BookHead, BookSpell } from '../formats/files/book';
import { INPUT_LIMITS } from '../formats/limits';
import type { SavedSpell } from '../formats/schema/records';
import { ANY_CASTER } from '../rules/design/design';
import { designKey } from '../rules/design/same-spell';
import { useSettings } from './settings';
import type { WithId } from './storage/collection';
import { load, useStored, write } from './storage/database';

import './stored-words';

export type SaveOutcome =
  | { code: 'added' | 'duplicate' | 'conflict'; id: string }
  | { code: 'updated'; id: string; before: WithId<SavedSpell> }
  | { code: 'full' };

interface Saving extends Pick<BookSpell, 'design' | 'tags'> {
  /** A book to make, or one that is there. Should another tab have deleted it, it comes back. */
  book: BookHead & { id?: string };
  /** The saved spell to replace, as of when it was opened. */
  replaces?: { id: string; changed: number };
}

export const saveSpell = ({ design, tags, book: head, replaces }: Saving, changed = Date.now()) =>
  write(['books', 'spells'], ({ books, spells }): SaveOutcome => {
    const book = (head.id && books.get(head.id)?.id) || books.put(head);
    useSettings.setState({ book });
    const before = replaces && spells.get(replaces.id);
    if (before && before.changed === replaces.changed)
      return { code: 'updated', id: spells.put({ ...before, design, tags, book, changed }), before };

    const neighbours = spells.all().filter((spell) => spell.book === book);
    const key = designKey(design);
    const twin = neighbours.find(
      (spell) => designKey(spell.design) === key && tags.every((tag) => spell.tags.includes(tag)),
    );
    if (twin) return { code: 'duplicate', id: twin.id };
    // A fuller book could not be read back from its file.
    if (neighbours.length >= INPUT_LIMITS.spells) return { code: 'full' };
    return { code: before ? 'conflict' : 'added', id: spells.put({ design, tags, book, changed }) };
  });

export interface Removed {
  books: WithId<BookHead>[];
  spells: WithId<SavedSpell>[];
}

export const removeSpells = (ids: string[]) =>
  write(['spells'], ({ spells }): Removed => ({ books: [], spells: spells.remove(ids) }));

export const removeBook = (id: string) =>
  write(
    ['books', 'spells'],
    ({ books, spells }): Removed => ({
      books: books.remove([id]),
      spells: spells.remove(spells.all().flatMap((spell) => (spell.book === id ? spell.id : []))),
    }),
  );

export const putBack = (removed: Removed) =>
  write(['books', 'spells'], ({ books, spells }) => {
    for (const book of removed.books) books.put(book);
    for (const spell of removed.spells) spells.put(spell);
  });

/** The books, with one more for spells whose own book is gone or cannot be read, so that no spell is out of reach. */
export function withStrays(books: WithId<BookHead>[], spells: readonly SavedSpell[]): WithId<BookHead>[] {
  const strays = new Set(spells.map(({ book }) => book));
  for (const { id } of books) strays.delete(id);
  return strays.size ? [...books, ...Array.from(strays, (id) => ({ id, name: '', caster: ANY_CASTER }))] : books;
}

/** Stores a book's details. Its spells follow it if it has to take a new id. */
export const saveBook = (head: BookHead & { id?: string }) =>
  write(['books', 'spells'], ({ books, spells }) => {
    const book = books.put(head);
    if (head.id && book !== head.id)
      for (const spell of spells.all()) if (spell.book === head.id) spells.update(spell.id, { book });
    useSettings.setState({ book });
  });

export function useBooks(): { books: WithId<BookHead>[]; open: WithId<BookHead> | undefined } {
  load('spells');
  const stored = useStored('books');
  const spells = useStored('spells');
  const books = useMemo(() => withStrays(stored, spells), [stored, spells]);
  const openId = useSettings(({ book }) => book);
  return { books, open: books.find(({ id }) => id === openId) ?? books[0] };
}

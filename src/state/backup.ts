import type { Book } from '../formats/files/book';
import { withoutDuplicates } from '../formats/files/import';
import type { Extras } from '../formats/files/parcel';
import { backupFile } from '../formats/files/parcel';
import { COLLECTIONS } from '../formats/schema/records';
import { hasWords } from '../rules/design/design';
import { canonical } from '../rules/design/same-spell';
import { groupBy } from '../rules/group-by';
import { withStrays } from './books';
import { setDraft, useDraft } from './draft';
import { useSettings } from './settings';
import type { Collection } from './storage/collection';
import { readAll, write } from './storage/database';

export const makeBackup = () =>
  readAll((stored) => {
    const spells = stored.spells.all();
    const byBook = groupBy(spells, ({ book }) => book);
    const { design } = useDraft.getState();
    return backupFile(
      withStrays(stored.books.all(), spells).map((book) => ({ ...book, spells: byBook.get(book.id) ?? [] })),
      {
        homebrew: stored.homebrew.all(),
        queue: stored.queue.all(),
        verdicts: stored.verdicts.all(),
        banned: useSettings.getState().banned,
        picks: useSettings.getState().picks,
        draft: hasWords(design) ? design : undefined,
        unreadable: COLLECTIONS.flatMap((collection) =>
          stored[collection].contents().unreadable.map(({ id, raw }) => ({ collection, id, raw })),
        ),
      },
    );
  });

/** The entries that a list does not hold yet. */
export function missingFrom<T extends object>(present: readonly T[], incoming: readonly T[]): T[] {
  const keyOf = (entry: T) => canonical({ ...entry, id: undefined });
  const keys = new Set(present.map(keyOf));
  return incoming.filter((entry) => !keys.has(keyOf(entry)));
}

function addMissing<T extends object>(collection: Collection<T>, incoming: readonly T[]) {
  for (const entry of missingFrom<T>(collection.all(), incoming)) collection.put(entry);
}

/** Adds books and a backup's extras, all or nothing. It only ever adds: `into` names the book that takes the spells. */
export async function addImport(incoming: { book: Book; into?: string }[], extras?: Extras) {
  const done = await write(COLLECTIONS, (stored) => {
    const changed = Date.now();
    const present = groupBy(stored.spells.all(), ({ book }) => book);
    const ids = incoming.map(({ book: { spells, ...head }, into }) => {
      const book = (into && stored.books.get(into)?.id) || stored.books.put(head);
      for (const spell of withoutDuplicates(spells, present.get(book) ?? []))
        stored.spells.put({ ...spell, book, changed });
      return book;
    });
    if (!extras) return ids;
    addMissing(stored.homebrew, extras.homebrew);
    addMissing(stored.queue, extras.queue);
    addMissing(stored.verdicts, extras.verdicts);
    for (const { collection, id, raw } of extras.unreadable) {
      const name = COLLECTIONS.find((name) => name === collection);
      if (name && !stored[name].raw.has(id)) stored[name].putRaw(id, raw);
    }
    return ids;
  });
  if (!done) return false;
  useSettings.setState(({ banned, picks, book }) => ({
    picks: [...picks, ...missingFrom(picks, extras?.picks ?? [])],
    book: done.result[0] ?? book,
    banned: [...banned, ...missingFrom(banned, extras?.banned ?? [])],
  }));
  if (extras?.draft && !hasWords(useDraft.getState().design)) setDraft(extras.draft);
  if (extras) await import('./homebrew');
  return true;
}

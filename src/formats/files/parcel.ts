import * as z from 'zod/mini';
import { INPUT_LIMITS, pastLimit } from '../limits';
import type { Reading } from '../reading';
import { read, refused } from '../reading';
import { designSchema, picksSchema, wordRefSchema } from '../schema/design';
import { homebrewEntrySchema } from '../schema/homebrew-entry';
import { queueEntrySchema } from '../schema/records';
import { verdictSchema } from '../schema/verdict';
import { readVersioned, writeVersioned } from '../schema/versioned';
import type { Book, ReadBook } from './book';
import { BOOK_FORMAT, looseBookSchema, withSpellsRead } from './book';
import { failureOf } from './json-design';

const extrasSchema = z.object({
  homebrew: z._default(z.array(homebrewEntrySchema), []),
  queue: z._default(z.array(queueEntrySchema), []),
  verdicts: z._default(z.array(verdictSchema), []),
  banned: z._default(z.array(wordRefSchema), []),
  picks: picksSchema,
  draft: z.optional(designSchema),
  /** Entries that the app could not read, exactly as they were stored, for a later version that can. */
  unreadable: z._default(z.array(z.object({ collection: z.string(), id: z.string(), raw: z.unknown() })), []),
});

/** What a backup holds besides its books. */
export type Extras = z.infer<typeof extrasSchema>;

export interface Parcel {
  books: ReadBook[];
  /** Only a backup has them. */
  extras?: Extras;
}

const BACKUP_FORMAT = { version: 1, schema: z.extend(extrasSchema, { books: z.array(looseBookSchema) }) };

/** Leaves out whatever only this browser's store needs. */
const portable = ({ name, caster, known, spells }: Book): Book => ({
  name,
  caster,
  known,
  spells: spells.map(({ design, tags, verdict }) => ({ design, tags, verdict })),
});

export const bookFile = (book: Book): string =>
  JSON.stringify({ format: 'wordspell-book', ...writeVersioned(BOOK_FORMAT, portable(book)) }, null, 1);

export const backupFile = (books: Book[], extras: Extras): string =>
  JSON.stringify({ format: 'wordspell-backup', version: BACKUP_FORMAT.version, books: books.map(portable), ...extras });

/** Reads a book file or a backup. Undefined for JSON that does not say that it is one. */
export function readParcel(json: unknown): Reading<Parcel> | undefined {
  const format = (json as { format?: unknown } | null)?.format;
  if (format === 'wordspell-book') {
    const book = readVersioned(BOOK_FORMAT, json);
    if (!book.ok) {
      // A book file may have been edited by hand, so a wrong field is named.
      const issue = book.failure.code === 'damaged' && looseBookSchema.safeParse(json).error?.issues[0];
      return issue ? refused(failureOf(issue)) : book;
    }
    if (book.value.spells.length > INPUT_LIMITS.spells) return refused(pastLimit('spells'));
    return read({ books: [withSpellsRead(book.value)] });
  }
  if (format !== 'wordspell-backup') return undefined;
  const backup = readVersioned(BACKUP_FORMAT, json);
  if (!backup.ok) return backup;
  // A backup may hold several full books, so only its size in bytes is limited.
  const { books, ...extras } = backup.value;
  return read({ books: books.map(withSpellsRead), extras });
}

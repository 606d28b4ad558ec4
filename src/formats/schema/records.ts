import * as z from 'zod/mini';
import type { Verdict } from '../../rules/review/verdict';
import { DECISIONS } from '../../rules/review/verdict';
import { CLASS_IDS } from '../../rules/vocabulary';
import type { BookHead, BookSpell } from '../files/book';
import { bookHeadSchema, bookSpellSchema } from '../files/book';
import { casterSchema, designSchema } from './design';
import type { HomebrewEntry } from './homebrew-entry';
import { homebrewEntrySchema } from './homebrew-entry';
import { judgementSchema, verdictSchema } from './verdict';
import type { Format } from './versioned';

export interface SavedSpell extends BookSpell {
  /** The id of its book. */
  book: string;
  /** When its design was last saved, in milliseconds since 1970. */
  changed: number;
}

const submittedSchema = z.extend(judgementSchema, {
  kind: z.literal('spell'),
  design: designSchema,
  caster: casterSchema,
  claims: z.array(z.object({ class: z.enum(CLASS_IDS), level: z.number() })),
  /** An English gloss that differed from the title. */
  gloss: z.optional(z.string()),
  /** Who sent it, if that is known. */
  from: z.string(),
  decision: z.optional(z.enum(DECISIONS)),
});

export const queueEntrySchema = z.discriminatedUnion('kind', [
  submittedSchema,
  z.object({ kind: z.literal('error'), input: z.string(), cause: z.string() }),
  z.object({ kind: z.literal('skipped'), input: z.string() }),
]);

export type Submitted = z.infer<typeof submittedSchema>;
export type QueueEntry = z.infer<typeof queueEntrySchema>;

export interface Stored {
  books: BookHead;
  spells: SavedSpell;
  homebrew: HomebrewEntry;
  queue: QueueEntry;
  /** Those that matched no saved spell. */
  verdicts: Verdict;
}

/** The format of one entry of each collection in the browser's database. */
export const STORED_FORMATS: { [Name in keyof Stored]: Format<Stored[Name]> } = {
  books: { version: 1, schema: bookHeadSchema },
  spells: { version: 1, schema: z.extend(bookSpellSchema, { book: z.string(), changed: z.number() }) },
  homebrew: { version: 1, schema: homebrewEntrySchema },
  queue: { version: 1, schema: queueEntrySchema },
  verdicts: { version: 1, schema: verdictSchema },
};

export const COLLECTIONS = ['books', 'spells', 'homebrew', 'queue', 'verdicts'] as const;

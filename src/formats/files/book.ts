import * as z from 'zod/mini';
import type { WordRef } from '../../rules/analysis/notes';
import type { Caster, Design } from '../../rules/design/design';
import { ANY_CASTER, DESIGN_LIMITS, EMPTY_DESIGN } from '../../rules/design/design';
import type { Verdict } from '../../rules/review/verdict';
import { BOOK_LIMITS, INPUT_LIMITS, pastLimit } from '../limits';
import type { LinkKind } from '../links/envelope';
import { readLink, writeLink } from '../links/envelope';
import { shortDesign } from '../links/spell-link';
import type { Reading } from '../reading';
import { read, refused } from '../reading';
import { casterSchema, designSchema, wordRefSchema } from '../schema/design';
import { list, text } from '../schema/parts';
import { verdictSchema } from '../schema/verdict';
import type { Format } from '../schema/versioned';
import { readJsonDesign } from './json-design';

export interface BookHead {
  name: string;
  caster: Caster;
  /** The words that the character knows, if she keeps such a list. */
  known?: WordRef[];
}

export interface BookSpell {
  design: Design;
  tags: string[];
  verdict?: Verdict;
}

export interface Book extends BookHead {
  spells: BookSpell[];
}

/** A book as it was read. A bad spell is reported in its place and spoils no other. */
export interface ReadBook extends BookHead {
  spells: Reading<BookSpell>[];
}

export const bookHeadSchema = z.object({
  name: z._default(text(DESIGN_LIMITS.name), ''),
  caster: z._default(casterSchema, ANY_CASTER),
  known: z.optional(z.array(wordRefSchema)),
});

const extrasSchema = z.object({
  tags: z._default(list(text(BOOK_LIMITS.tag), BOOK_LIMITS.tags), () => []),
  verdict: z.optional(verdictSchema),
});

export const bookSpellSchema = z.extend(extrasSchema, { design: designSchema });

export const looseBookSchema = z.extend(bookHeadSchema, { spells: z.array(z.unknown()) });
type LooseBook = z.infer<typeof looseBookSchema>;

export const BOOK_FORMAT: Format<LooseBook> = { version: 1, schema: looseBookSchema };

function readBookSpell(entry: unknown): Reading<BookSpell> {
  const design = readJsonDesign((entry as { design?: unknown } | null)?.design, EMPTY_DESIGN.rules);
  if (!design.ok) return design;
  const extras = extrasSchema.safeParse(entry);
  return extras.success ? read({ design: design.value, ...extras.data }) : refused({ code: 'damaged', source: 'data' });
}

export const withSpellsRead = (book: LooseBook): ReadBook => ({ ...book, spells: book.spells.map(readBookSpell) });

const BOOK_LINK: LinkKind<LooseBook> = { letter: 'b', format: BOOK_FORMAT, shorten: (book) => book };

export function bookLink({ name, caster, known, spells }: Book, baseUrl: string): string {
  const short = spells.map(({ design, tags }) => ({
    design: shortDesign(design),
    tags: tags.length ? tags : undefined,
  }));
  return writeLink(BOOK_LINK, { name, caster, known, spells: short }, baseUrl);
}

export function readBookLink(text: string): Reading<ReadBook> {
  const book = readLink(BOOK_LINK, text);
  if (!book.ok) return book;
  return book.value.spells.length > INPUT_LIMITS.spells
    ? refused(pastLimit('spells'))
    : read(withSpellsRead(book.value));
}

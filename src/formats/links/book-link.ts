import { readingsNeeded } from '../../rules/advice/readings';
import { analyze } from '../../rules/analysis/analyze';
import { atDawn } from '../../rules/character/day/day';
import { chargedDesign } from '../../rules/review/verdict';
import type { Viewpoint } from '../../rules/viewpoint';
import type { Book, LooseBook, ReadBook } from '../files/book';
import { BOOK_FORMAT, withSpellsRead } from '../files/book';
import type { Reading } from '../reading';
import { designSchema } from '../schema/design';
import { unlessEmpty } from '../schema/readings';
import { encoded } from '../schema/versioned';
import type { LinkKind } from './envelope';
import { readLink, writeLink } from './envelope';
import { shortDesign } from './spell-link';

const BOOK_LINK: LinkKind<LooseBook> = { letter: 'b', format: BOOK_FORMAT, shorten: (book) => book };

/** A link is for others to see, so her verdicts, dates and what she has spent and rolled stay at home. */
export function bookLink({ spells, created: _, ...head }: Book, baseUrl: string, table: Viewpoint): string {
  const viewpoint = { ...table, caster: head.caster };
  const readings = unlessEmpty(readingsNeeded(...spells.map((spell) => analyze(chargedDesign(spell), viewpoint))));
  const short = spells.map(({ id, tags, starred, researched, granted, ...spell }) => ({
    id,
    design: shortDesign(encoded(designSchema, chargedDesign(spell))),
    tags: tags.length ? tags : undefined,
    starred: starred || undefined,
    researched,
    granted,
  }));
  return writeLink(BOOK_LINK, { ...head, readings, day: head.day && atDawn(head.day), spells: short }, baseUrl);
}

export function readBookLink(text: string): Reading<ReadBook> {
  const book = readLink(BOOK_LINK, text);
  return book.ok ? withSpellsRead(book.value) : book;
}

import { canonical, designKey } from '../../rules/design/same-spell';
import { groupBy } from '../../rules/group-by';
import { chargedDesign } from '../../rules/review/verdict';
import type { Readings } from '../../rules/rulesets/reading-ids';
import { NOBODY } from '../../rules/viewpoint';
import { readBookLink } from '../links/book-link';
import { findLinks } from '../links/find-links';
import type { SplitInput } from '../paste/split-input';
import { splitInput } from '../paste/split-input';
import type { PasteOptions } from '../paste/stages';
import type { Submission } from '../paste/submissions';
import { spellsOf, submissionsIn } from '../paste/submissions';
import type { Reading } from '../reading';
import { read } from '../reading';
import { unlessEmpty } from '../schema/readings';
import type { Extras } from './backup';
import type { Book, BookSpell } from './book';
import type { Parcel } from './parcel';
import { readParcel } from './parcel';

export interface Incoming {
  books: Book[];
  extras?: Extras;
  /** Those that its links came with. Importing never changes the reader's own. */
  readings?: Readings;
  /** The lines and entries that gave no spell. */
  leftOut: Exclude<Submission, { kind: 'spell' }>[];
}

const leftOutOf = (submissions: Submission[]) => submissions.filter((submission) => submission.kind !== 'spell');

const readingsOf = (linked: readonly { readings?: Readings }[]) =>
  unlessEmpty(Object.assign({}, ...linked.flatMap(({ readings }) => unlessEmpty(readings) ?? [])));

export function incomingOf({ books, extras, spoilt = [] }: Parcel): Incoming {
  return {
    books: books.map(({ readings: _, ...book }) => ({
      ...book,
      spells: book.spells.flatMap((spell) => (spell.ok ? spell.value : [])),
    })),
    extras,
    readings: readingsOf(books),
    leftOut: [
      ...leftOutOf(books.flatMap(spellsOf)),
      ...spoilt.map((entry) => ({ kind: 'error' as const, line: 1, ...entry })),
    ],
  };
}

function parcelIn({ lines, json }: SplitInput): Reading<Parcel> | undefined {
  const [link, ...others] = json ? [] : lines.flatMap(({ input }) => findLinks(input));
  if (!link?.fragment.startsWith('#/b') || others.length > 0 || lines.length > 1) return readParcel(json?.value);
  const book = readBookLink(link.fragment);
  return book.ok ? read({ books: [book.value] }) : book;
}

/** Reads whatever can be imported: a book's file or link, a backup, or a list of names and links, which becomes one book. */
export function readImport(text: string, options: PasteOptions): Reading<Incoming> {
  const input = splitInput(text);
  if (!input.ok) return input;
  const parcel = parcelIn(input.value);
  if (parcel) {
    if (!parcel.ok) return parcel;
    const incoming = incomingOf(parcel.value);
    const above = input.value.json ? input.value.lines.map((source) => ({ kind: 'skipped' as const, ...source })) : [];
    return read({ ...incoming, leftOut: [...above, ...incoming.leftOut] });
  }

  const submissions = submissionsIn(input.value, options);
  if (!submissions.ok) return submissions;
  const spells = submissions.value.filter((submission) => submission.kind === 'spell');
  const book: Book = {
    name: spells[0]?.book ?? '',
    caster: spells.find(({ caster }) => caster)?.caster ?? NOBODY,
    spells: spells.map(({ design, tags = [] }) => ({ design, tags })),
  };
  return read({
    books: spells.length ? [book] : [],
    readings: readingsOf(spells),
    leftOut: leftOutOf(submissions.value),
  });
}

/** The spells that bring something new: not the same design as one before, with no further tag, star or verdict. */
export function withoutDuplicates(incoming: readonly BookSpell[], present: readonly BookSpell[]): BookSpell[] {
  const seen = groupBy(present, (spell) => designKey(chargedDesign(spell)));
  return incoming.filter((spell) => {
    const key = designKey(chargedDesign(spell));
    const twins = seen.get(key) ?? [];
    const covers = ({ tags, starred, verdict }: BookSpell) =>
      spell.tags.every((tag) => tags.includes(tag)) &&
      (!spell.starred || starred) &&
      (!spell.verdict || canonical(spell.verdict) === canonical(verdict));
    if (twins.some(covers)) return false;
    // Twins with ids of their own were two spells where they came from.
    if (!spell.id) seen.set(key, [...twins, spell]);
    return true;
  });
}

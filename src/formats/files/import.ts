import { ANY_CASTER } from '../../rules/design/design';
import { canonical, designKey } from '../../rules/design/same-spell';
import { groupBy } from '../../rules/group-by';
import type { Reading } from '../reading';
import { read } from '../reading';
import type { TypedOptions } from '../typed/typed-name';
import type { Book, BookSpell } from './book';
import type { Extras, Parcel } from './parcel';
import { readParcel } from './parcel';
import { splitInput } from './split-input';
import type { Submission } from './submissions';
import { spellsOf, submissionsIn } from './submissions';

export interface Incoming {
  books: Book[];
  extras?: Extras;
  /** The lines and entries that gave no spell. */
  leftOut: Exclude<Submission, { kind: 'spell' }>[];
}

const leftOutOf = (submissions: Submission[]) => submissions.filter((submission) => submission.kind !== 'spell');

export function incomingOf({ books, extras }: Parcel): Incoming {
  return {
    books: books.map((book) => ({ ...book, spells: book.spells.flatMap((spell) => (spell.ok ? spell.value : [])) })),
    extras,
    leftOut: leftOutOf(books.flatMap(spellsOf)),
  };
}

/** Reads whatever can be imported: a book file, a backup, or a list of names and links, which becomes one book. */
export function readImport(text: string, options: TypedOptions): Reading<Incoming> {
  const input = splitInput(text);
  if (!input.ok) return input;
  const file = readParcel(input.value.json?.value);
  if (file) {
    if (!file.ok) return file;
    const incoming = incomingOf(file.value);
    const above = input.value.lines.map((source) => ({ kind: 'skipped' as const, ...source }));
    return read({ ...incoming, leftOut: [...above, ...incoming.leftOut] });
  }
  const submissions = submissionsIn(input.value, options);
  if (!submissions.ok) return submissions;
  const spells = submissions.value.filter((submission) => submission.kind === 'spell');
  const book: Book = {
    name: spells[0]?.book ?? '',
    caster: spells.find(({ caster }) => caster)?.caster ?? { ...ANY_CASTER, edition: options.edition ?? '3.5' },
    spells: spells.map(({ design, tags = [] }) => ({ design, tags })),
  };
  return read({ books: spells.length ? [book] : [], leftOut: leftOutOf(submissions.value) });
}

/** The spells that bring something new: not the same design as one before, with no further tag or verdict. */
export function withoutDuplicates(incoming: readonly BookSpell[], present: readonly BookSpell[]): BookSpell[] {
  const seen = groupBy(present, ({ design }) => designKey(design));
  return incoming.filter((spell) => {
    const key = designKey(spell.design);
    const twins = seen.get(key) ?? [];
    const covers = ({ tags, verdict }: BookSpell) =>
      spell.tags.every((tag) => tags.includes(tag)) &&
      (!spell.verdict || canonical(spell.verdict) === canonical(verdict));
    if (twins.some(covers)) return false;
    seen.set(key, [...twins, spell]);
    return true;
  });
}

import { expect, test } from 'vitest';
import { readBookLink } from './files/book';
import { readParcel } from './files/parcel';
// What a released version wrote must open whole in every later one. Add samples to the file, and never edit one.
import samples from './frozen-samples.json';
import { BAN_LINK } from './links/ban-link';
import { readLink } from './links/envelope';
import { readSpellLink } from './links/spell-link';
import { STORED_FORMATS } from './schema/records';
import { VERDICT_LINK } from './schema/verdict';
import { readVersioned } from './schema/versioned';
import { readSlot } from './slot-formats';

const plainBook = (book) => ({ ...book, spells: book.spells.map(({ value }) => value) });
const entriesOf = (groups) => Object.entries(groups).flatMap(([name, list]) => list.map((sample) => [name, sample]));

const LINK_READERS = {
  s: (link) => readSpellLink(link).value,
  b: (link) => plainBook(readBookLink(link).value),
  v: (link) => readLink(VERDICT_LINK, link).value,
  x: (link) => readLink(BAN_LINK, link).value,
};

test.each(samples.links)('link %#', ({ link, holds }) => {
  expect(LINK_READERS[link.split('/')[1]](link)).toMatchObject(holds);
});

test.each(samples.books)('book file %#', (file) => {
  const { format: _, version: __, ...book } = file;
  expect(readParcel(file).value.books.map(plainBook)).toMatchObject([book]);
});

test.each(samples.backups)('backup %#', (file) => {
  const { format: _, version: __, books, ...extras } = file;
  const parcel = readParcel(file).value;
  expect(parcel.books.map(plainBook)).toMatchObject(books);
  expect(parcel.extras).toMatchObject(extras);
});

test.each(entriesOf(samples.stored))('an entry of %s', (name, entry) => {
  const { version: _, ...data } = entry;
  expect(readVersioned(STORED_FORMATS[name], entry).value).toMatchObject(data);
});

test.each(entriesOf(samples.slots))('the stored %s', (name, entry) => {
  const { version: _, ...data } = entry;
  expect(readSlot(name, JSON.stringify(entry)).value).toMatchObject(data);
});

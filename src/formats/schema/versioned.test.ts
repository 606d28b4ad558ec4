import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { anyDesign, SEEDED } from '../../rules/design/designs.testing';
import { DRAFT_FORMAT } from './draft';
import { type Format, nested, readVersioned, writeVersioned } from './versioned';

const shelf: Format<{ titles: string[] }> = {
  version: 3,
  schema: z.object({ titles: z.array(z.string()) }),
  migrations: { 1: (old) => ({ title: old.name.trim() }), 2: (old) => ({ titles: [old.title] }) },
};

test('old data passes through each later migration', () => {
  const value = { titles: ['Ash'] };
  expect(readVersioned(shelf, { version: 1, name: ' Ash ' })).toEqual({ ok: true, value });
  expect(readVersioned(shelf, { version: 2, title: 'Ash' })).toEqual({ ok: true, value });
});

test('newer data is too new, whatever it holds', () => {
  expect(readVersioned(shelf, { version: 4 })).toMatchObject({ failure: { code: 'too-new' } });
});

test.each([null, 'text', { titles: [] }, { version: 0 }, { version: '3' }, { version: 1 }, { version: 3, titles: 1 }])(
  '%j is damaged',
  (raw) => expect(readVersioned(shelf, raw)).toMatchObject({ failure: { code: 'damaged' } }),
);

test('what is nested has a version of its own, and is migrated wherever it stands', () => {
  const library = { version: 1, schema: z.object({ shelves: z.array(nested(shelf)) }) };
  const value = { shelves: [{ titles: ['Ash'] }, { titles: ['Oak'] }] };
  expect(
    readVersioned(library, { version: 1, shelves: [{ name: 'Ash' }, { version: 2, title: 'Oak' }] }).value,
  ).toEqual(value);
  expect(writeVersioned(library, value).shelves[0]).toEqual({ version: 3, titles: ['Ash'] });
  expect(readVersioned(library, writeVersioned(library, value)).value).toEqual(value);
});

test('a newer design makes whatever holds it too new, not damaged', () => {
  expect(readVersioned(DRAFT_FORMAT, { version: 2, design: { version: 99, runes: [] } }).failure.code).toBe('too-new');
});

test('a draft reads back as it was written', () => {
  fc.assert(
    fc.property(anyDesign, (design) => {
      const text = JSON.stringify(writeVersioned(DRAFT_FORMAT, { design, time: 1 }));
      expect(readVersioned(DRAFT_FORMAT, JSON.parse(text)).value).toEqual({ design, time: 1 });
    }),
    SEEDED,
  );
});

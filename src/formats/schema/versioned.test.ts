import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { anyDesign, SEEDED } from '../../rules/design/designs.testing';
import { readSlot } from '../slot-formats';
import { SLOT_VERSIONS } from '../slot-versions';
import { type Format, readVersioned } from './versioned';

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

test('a draft saved by the first release opens', () => {
  const frozen =
    '{"version":1,"design":{"rules":"house","target":"cone","effects":[{"word":"burning-flash","boosts":["d6"],"dice":2},{"word":"constructor"}],"metamagic":[{"feat":"heighten","levels":2}],"save":"reflex","name":"Ash Fan","notes":"For Friday."}}';
  expect(readSlot('draft', frozen)).toEqual({
    ok: true,
    value: { design: JSON.parse(frozen).design },
  });
});

test('a draft reads back as it was written', () => {
  fc.assert(
    fc.property(anyDesign, (design) => {
      expect(readSlot('draft', JSON.stringify({ version: SLOT_VERSIONS.draft, design }))).toEqual({
        ok: true,
        value: { design },
      });
    }),
    SEEDED,
  );
});

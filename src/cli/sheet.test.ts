import { expect, test } from 'vitest';
import { YSOLDE } from '../formats/files/character.testing';
import { bookLink } from '../formats/links/book-link';
import { viewpointOf } from '../rules/viewpoint';
import { wordspell } from './program.testing';

const LINK = bookLink(YSOLDE, 'https://example.org/', viewpointOf());

test.each([
  [
    '--class sorcerer --class-level 4 --mod 4 --edition pathfinder',
    { casterLevel: 4, slots: [null, 7, 4], known: [6, 3, 1], metaUses: 2 },
  ],
  ['--class paladin --class-level 3', { casterLevel: 0, slots: [], known: null }],
  ['--class paladin --class-level 8 --mod 2', { casterLevel: 4, slots: [null, 2, 1] }],
  ['--class cleric --cl 3', { slots: [4, 2, 1], domainSlots: [0, 1, 1] }],
  [`${LINK} --class-level 3`, { casterLevel: 3, slots: [4, 3, 2], metaUses: 7 }],
])('the figures of sheet %#', async (flags, figures) => {
  expect(JSON.parse((await wordspell(['sheet', '--json', ...flags.split(' ')])).out)).toMatchObject(figures);
});

test('her book is a stat block', async () => {
  const { out } = await wordspell(['sheet', LINK]);
  expect(out).toContain('Spells Prepared (CL 9th; concentration +13)\n5th—Storm Fan (DC 20), 1 open slot [S]\n');
  expect(out).toMatch(/3rd—Fireball \(2, DC 18\), Fireball \[S\] \(DC 18\), 2 open slots\n/i);
  expect((await wordspell(['sheet', LINK, '--class-level', '8'])).out).toContain('Storm Fan (cannot be cast, DC 20)');
});

test.each([[[]], [['missing.json']], [[LINK.slice(0, -9)]]])('no class or no book is an error %#', async (args) => {
  expect(await wordspell(['sheet', ...args])).toMatchObject({ status: 2, out: '' });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENGLISH } from '../../i18n/en/language';
import { textFor } from '../../present/card/card.testing';
import { spellName } from '../../present/spell-name';
import { anyCaster, anyOfficialDesign, officialOf, SEEDED } from '../../rules/design/designs.testing';
import { wordsKey } from '../../rules/design/same-spell';
import { readSpellLink, spellLink } from '../links/spell-link';
import { readTypedName } from './typed-name';

test('every official design has a card, and its name and link read back', () => {
  fc.assert(
    fc.property(anyOfficialDesign, anyCaster, (design, caster) => {
      expect(textFor(design, caster)).not.toMatch(/undefined|NaN|[{}]/);
      expect(wordsKey(readTypedName(spellName(design, ENGLISH), 'official').value.design)).toBe(wordsKey(design));
      expect(readSpellLink(spellLink({ design }, '')).value.design).toEqual(design);
    }),
    SEEDED,
  );
});

test.each(['Boosted Burst Fire Blast', 'burst* + fire blast', 'Fire Blast, Burst (B)', 'Burst boost 1 Fire Blast'])(
  '“%s” is the first boost',
  (text) => {
    expect(readTypedName(text, 'official').value.design).toEqual(officialOf('burst+1', 'fire-blast'));
  },
);

test('a boost that the target word lacks is refused', () => {
  expect(readTypedName('Selected (boost 2) Spark', 'official').failure).toMatchObject({ code: 'bad-boost', max: 1 });
});

test.each([
  ['Distant Burst Fire Blast', 'house', { text: 'Distant', rules: 'official', mark: 'official' }],
  ['Lesser Cone Spark', 'official', { text: 'Lesser', rules: 'house', mark: 'house' }],
])('“%s” under %s rules points to the others', (text, rules, hint) => {
  expect(readTypedName(text, rules).failure).toEqual({ code: 'other-rules', ...hint });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ENGLISH } from '../../i18n/en/language';
import { failureMessage } from '../../present/reading';
import { spellName } from '../../present/spell-name';
import { hasWords } from '../../rules/design/design';
import { anyDesign, designOf, SEEDED } from '../../rules/design/designs.testing';
import { house } from '../../rules/rulesets/house';
import { readTypedName } from './typed-name';

const readName = (text: string) => readTypedName(text, 'house');
const spell = (design, claims = []) => ({ ok: true, value: { design, claims } });

describe('ways to type a name', () => {
  test.each([
    'line ICE blast',
    'Ice Blast / Line',
    'line+ice-blast',
    'Line: Ice Blast',
    'Ice Blast (Line)',
    '12) Line\tIce Blast!',
    '> • __Line Ice Blast__',
    '* **Line *Ice* Blast**',
    '[*][b]Line[/b] Ice Blast',
    '“Line and Ice Bl”',
    'Ｌｉｎｅ，Ice Blast',
  ])('%s', (text) => expect(readName(text)).toEqual(spell(designOf('line', 'ice-blast'))));

  test.each([
    ['Burst Lesser Wound', designOf('burst', 'lesser-wound')],
    ['Burst, Lesser Wound', designOf('burst', 'lesser-wound')],
    ['Burst Terror, Greater', designOf('greater-burst', 'terror')],
    ['Selected, Lesser: Borrow Future', designOf('lesser-selected', 'borrow-future')],
    ['Barrier Fire Wall Fire Blast', designOf('barrier', 'fire-wall fire-blast')],
    ['Serv I Servitor II servitor 9', designOf(null, 'servitor-i servitor-ii servitor-ix')],
    ['Stilled Damage Damage', designOf(null, 'damage damage', 'still')],
    ['Natures Command, Extend Spell', designOf(null, 'natures-command', 'extend')],
    ['Heighten Line Spark', designOf('line', 'spark', 'heighten')],
    ['Line Spark Heightened 3', designOf('line', 'spark', 'heighten+3')],
    ['Empower (+2) Line Spark', designOf('line', 'spark', 'empower')],
    ['Fade* + Decelerate*', designOf(null, 'fade+stay-invisible decelerate+no-later-saves')],
    ['**Personal Fade***', designOf('personal', 'fade+stay-invisible')],
    ['Personal Fade [b]', designOf('personal', 'fade+stay-invisible')],
    ['Personal Fade, boosted', designOf('personal', 'fade+stay-invisible')],
    ['Boosted Bestial Form (selected)', designOf(null, 'bestial-form+selected')],
  ])('%s', (text, design) => expect(readName(text)).toEqual(spell(design)));
});

test.each([
  ['Cold Road: Line Ice Blast', 'Cold Road'],
  ['**Cold Road:** Line Ice Blast', 'Cold Road'],
  ['Blizzard: Line Ice Blast', 'Blizzard'],
  ['Cone of Woe: Line Ice Blast', 'Cone of Woe'],
  ['Max: Line Ice Blast', 'Max'],
  ['Dark Wizard 2: Line: Ice Blast', 'Dark Wizard 2'],
])('the title of %s', (text, name) => {
  expect(readName(text)).toEqual(spell({ ...designOf('line', 'ice-blast'), name }));
});

test.each([
  ['Line Ice Blast [Wiz4]', 'wizard 4'],
  ['Line Ice Blast — sor/wiz 4, druid level 5.', 'sorcerer 4, wizard 4, druid 5'],
  ['Line Ice Blast (magus 4) (level 5 witch)', 'magus 4, witch 5'],
  ['Line Ice Blast（bard 2）', 'bard 2'],
  ['Cleric 3: Line Ice Blast', 'cleric 3'],
])('the claims of %s', (text, expected) => {
  const claims = expected.split(', ').map((claim) => ({ class: claim.split(' ')[0], level: Number(claim.at(-1)) }));
  expect(readName(text)).toEqual(spell(designOf('line', 'ice-blast'), claims));
});

test.each([
  ['Line Ice Balst', /“Ice Balst” is not a word.*Did you mean Ice Blast/],
  ['Selected Lesser Cuer', /“Lesser Cuer”.*Did you mean Lesser Cure/],
  ['Extnded Line, Greater: Ice Blast', /“Extnded”.*Extend/],
  ['Line constructor', /“constructor” is not a word/],
  ['Line Spark for', /“for” is not a word/],
  ['Selected Par Cr + Force B', /“Force B” could be Force Block, Force Bolt, or Force Blast/],
  ['Lesser Barrier Ice Wall', /“Lesser” fits no word/],
  ['Cone Line Spark', /has Cone and Line/],
  ['Line Spark*', /Spark has no boost/],
  ['Bestial Form (B)', /which boost of Bestial Form/],
  ['Fade (boost: longer)', /which boost of Fade/],
  ['Line Spark (blue)', /“\(blue\)” is not a choice/],
  ['Heighten +10 Spark', /adds 1 to 9 levels/],
  ['Empower +1 Spark', /always costs \+2/],
  ['(wizard 1)', /no spell here/],
  ['Spark '.repeat(41), /at most 40 effect words/],
  ['Still '.repeat(21), /at most 20 metamagic words/],
  [`${'a'.repeat(121)}: Line Spark`, /longer than 120/],
  ['a'.repeat(2001), /longer than 2,000/],
])('refusal %#', (text, message) => {
  expect(failureMessage(readName(text).failure, ENGLISH)).toMatch(message);
});

describe('a written name reads back as the same words and choices', () => {
  const expectRoundTrip = (design) => {
    expect(readName(spellName(design, ENGLISH))).toEqual(spell(design));
  };

  test('any design', () => {
    fc.assert(fc.property(anyDesign.filter(hasWords), expectRoundTrip), SEEDED);
  });

  test('every word, with each boost', () => {
    for (const { id, boosts = [] } of house.effects.values()) {
      expectRoundTrip(designOf('selected', id));
      for (const boost of boosts) expectRoundTrip(designOf('selected', `${id}+${boost.id}`));
    }
  });

  test('a share of the dice cap', () => {
    expectRoundTrip({ ...designOf('cone', ''), effects: [{ word: 'burning-flash', boosts: ['d6'], dice: 3 }] });
  });
});

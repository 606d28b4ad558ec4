import { expect, test } from 'vitest';
import { ENGLISH } from '../../i18n/en/language';
import { saveOutcomes } from '../../i18n/en/save-outcomes';
import { JAPANESE } from '../../i18n/ja/language';
import { CHINESE } from '../../i18n/zh/language';
import { analyze } from '../../rules/analysis/analyze';
import { SPELL_LISTS } from '../../rules/bases/spell-lists';
import { casterOf, designOf, officialOf } from '../../rules/design/designs.testing';
import { viewpointOf } from '../../rules/viewpoint';
import { cardOf } from './card';
import { cardFor } from './card.testing';

const WIZARD = casterOf('wizard', 9, 4);
const linesOf = ({ outcomes }) => outcomes.map(({ label, text }) => `${label}: ${text}`);

test.each([
  ['cone', 'lightning-blast fire-blast', '7d6 electricity damage and 8d6 fire damage.', 'Half damage.'],
  [
    'selected',
    'frost-fingers life-leech',
    '5d6 cold damage; staggered for 1 round; 1d4 negative levels.',
    'Half damage.',
  ],
  ['burst', 'acid-wave', '9d6 acid damage; sickened for 9 rounds.', 'Half damage; sickened for 1 round.'],
  ['cone', 'terror', 'Frightened.', 'Shaken for 1 round.'],
  ['lesser-selected', 'wrack', 'Sickened.', 'No effect.'],
  ['lesser-selected', 'horror', '90 damage.', '3d6 + 9 damage.'],
  ['lesser-selected', 'force-bolt wrack', '5d4 force damage; sickened.', '5d4 force damage.'],
  [
    'lesser-selected',
    'force-bolt shock-arc',
    '5d4 force damage and 5d4 electricity damage.',
    '5d4 force damage and half of 5d4 electricity damage.',
  ],
])('%s %s', (target, effects, failed, saved) => {
  expect(linesOf(cardFor(designOf(target, effects), WIZARD))).toEqual([
    `Failed save: ${failed}`,
    `Successful save: ${saved}`,
  ]);
});

test('a save against Alignment Assault spares none of the damage', () => {
  const [, saved] = cardFor(designOf('burst', 'alignment-assault'), casterOf('cleric', 10, 4)).outcomes;
  expect(saved?.text).toBe('5d8 damage to the named alignment, or 10d6 damage to its outsiders.');
});

test('formulas come with their cap', () => {
  expect(cardFor(designOf('cone', 'lightning-blast fire-blast')).outcomes[0]?.text).toContain('at most 15 dice in all');
});

test('an attack comes before the save, or replaces it', () => {
  expect(cardFor(officialOf('selected', 'fire-blast'), WIZARD).outcomes[0]?.label).toBe('Hit, and failed save');
  expect(linesOf(cardFor(designOf('projected', 'frost-fingers'), WIZARD))).toEqual([
    'On a hit: 5d6 cold damage; staggered for 1 round.',
  ]);
});

test('nothing is said of a save that nobody unwilling makes', () => {
  for (const word of ['accelerate', 'force-bolt'])
    expect(cardFor(designOf('lesser-selected', word)).outcomes).toEqual([]);
});

test('of a base, no more is said than its stat lines tell', () => {
  const based = (spell: string) => {
    const design = { ...designOf(null, ''), base: { spell, edition: '3.5' as const } };
    return linesOf(cardOf(analyze(design, { ...viewpointOf(WIZARD), spells: SPELL_LISTS }), ENGLISH));
  };
  expect(based('fireball')).toEqual([
    'Failed save: 9d6 fire damage; for anything else, see the text of Fireball.',
    'Successful save: Half damage.',
  ]);
  expect(based('cause-fear')[1]).toBe('Successful save: See the text of Cause Fear.');
});

test.each([ENGLISH, CHINESE, JAPANESE])('every clause has its numbers in $id', (language) => {
  for (const word of Object.keys(saveOutcomes.words)) {
    const { outcomes } = cardOf(analyze(designOf('burst', word), viewpointOf(WIZARD)), language);
    expect(outcomes, word).toHaveLength(2);
    expect(linesOf({ outcomes }).join(), word).not.toMatch(/[{}]/);
  }
});

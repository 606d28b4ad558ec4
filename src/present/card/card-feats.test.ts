import { expect, test } from 'vitest';
import { casterOf, designOf } from '../../rules/design/designs.testing';
import { cardFor } from './card.testing';

const wizard = casterOf('wizard', 15, 4, 'pathfinder');
const withFeat = (target, effects, choice) => ({ ...designOf(target, effects), metamagic: [choice] });
const row = (design, id, caster = wizard) => cardFor(design, caster).rows.find((row) => row.id === id).value;

test.each([
  [withFeat('cone', 'fire-blast', { feat: 'intensified' }), 'damage', '15d6 fire'],
  [withFeat('cone', 'fire-blast', { feat: 'elemental', energy: 'acid' }), 'damage', '10d6 acid'],
  [withFeat('cone', 'fire-blast', { feat: 'energy-substitution', energy: 'cold' }), 'school', 'evocation [cold]'],
  [withFeat('cone', 'fire-blast', { feat: 'merciful' }), 'damage', '10d6 nonlethal fire'],
  [withFeat('burst', 'fire-blast', { feat: 'reach', levels: 2 }), 'range', '1000 ft'],
  [withFeat('personal', 'force-shield', { feat: 'persistent-3-5' }), 'duration', expect.stringContaining('24 hours')],
])('a feat changes the card: %#', (design, id, value) => {
  expect(row(design, id)).toEqual(value);
});

test('a feat that does nothing, or comes from the other edition, says so', () => {
  const warnings = (feat, caster) =>
    cardFor(withFeat('cone', 'fire-blast', { feat }), caster).warnings.map(({ text }) => text);
  expect(warnings('rime', wizard)).toEqual([expect.stringContaining('not a cold spell')]);
  expect(warnings('dazing', casterOf('wizard'))).toEqual([expect.stringContaining('is from Pathfinder')]);
  expect(warnings('dazing', wizard)).toEqual([]);
});

import { expect, test } from 'vitest';
import { ENGLISH } from '../../i18n/en/language';
import { analyze } from '../../rules/analysis/analyze';
import { officialOf } from '../../rules/design/designs.testing';
import { viewpointOf } from '../../rules/viewpoint';
import { exportedOf } from './exported';
import { foundryFacts } from './foundry-facts';

const factsOf = (design) =>
  foundryFacts(exportedOf(analyze(design, viewpointOf()), [], 'https://example.org/', ENGLISH), ENGLISH);

test('with no caster, official damage words share whatever level casts them', () => {
  expect(factsOf(officialOf('cone', 'fire-blast lightning-blast')).damage.map(({ formula }) => formula)).toEqual([
    '(min(min(10, @cl), max(0, @cl)))d6',
    '(min(min(10, @cl), max(0, @cl - min(10, @cl))))d6',
  ]);
});

test('boosted Selected is a ray, and a ward’s durations are left to the text', () => {
  expect(factsOf(officialOf('selected+1', 'fire-blast')).isRay).toBe(true);
  expect(factsOf(officialOf('selected', 'lock-ward shock-arc')).duration).toBeNull();
});

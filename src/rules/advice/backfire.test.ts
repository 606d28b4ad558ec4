import { expect, test } from 'vitest';
import { analyze } from '../analysis/analyze';
import { casterOf, designOf } from '../design/designs.testing';
import { viewpointOf } from '../viewpoint';
import { backfireOf } from './backfire';
import { fixesFor } from './fixes';

const analysisOf = (target, effects) => analyze(designOf(target, effects), viewpointOf(casterOf(null, 20)));

test.each([
  ['personal', 'acid-wave ice-blast', { code: 'harms-caster', word: 'acid-wave' }],
  ['lesser-selected', 'servitor-i wrack', { code: 'harms-summoned', word: 'wrack', other: 'servitor-i' }],
  ['selected', 'fire-blast soar', { code: 'helps-and-harms', word: 'fire-blast', other: 'soar', unlessUndead: false }],
  ['selected', 'fire-blast lesser-cure', { code: 'helps-and-harms', unlessUndead: true }],
  ['selected', 'lesser-wound lesser-cure', { code: 'helps-and-harms', unlessUndead: false }],
])('%s %s backfires, and each fix mends that', (target, effects, expected) => {
  const analysis = analysisOf(target, effects);
  expect(backfireOf(analysis)).toMatchObject(expected);
  const fixes = fixesFor(backfireOf(analysis), analysis);
  expect(fixes.length).toBeGreaterThan(0);
  for (const { design } of fixes) expect(backfireOf(analyze(design, analysis.viewpoint))).toBeNull();
});

test.each([
  ['lesser-selected', 'servitor-i accelerate'],
  ['lesser-selected', 'lock-ward fire-blast'],
  ['burst', 'fog-bank fire-blast'],
  ['personal', 'dash fortify'],
])('%s %s does not', (target, effects) => {
  expect(backfireOf(analysisOf(target, effects))).toBeNull();
});

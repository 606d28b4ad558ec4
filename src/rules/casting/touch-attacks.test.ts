import { expect, test } from 'vitest';
import { analyze } from '../analysis/analyze';
import { SPELL_LISTS } from '../bases/spell-lists';
import { casterOf } from '../design/designs.testing';
import { publishedSpell } from '../design/ordinary';
import { viewpointOf } from '../viewpoint';
import { touchAttacksOf } from './touch-attacks';

test.each([
  [3, 1],
  [7, 2],
  [20, 3],
])('at caster level %i, Scorching Ray is %i attacks', (level, count) => {
  const design = publishedSpell('house', { spell: 'scorching-ray', edition: '3.5' });
  const analysis = analyze(design, viewpointOf(casterOf('wizard', level), SPELL_LISTS));
  expect(touchAttacksOf(analysis)?.count).toBe(count);
});

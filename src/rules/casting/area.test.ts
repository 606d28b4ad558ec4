import { expect, test } from 'vitest';
import { analyze } from '../analysis/analyze';
import { SPELL_LISTS } from '../bases/spell-lists';
import { casterOf, designOf } from '../design/designs.testing';
import { groupBy } from '../group-by';
import { viewpointOf } from '../viewpoint';
import { areaOf, squaresOf } from './area';

const rowsOf = (squares) => [...groupBy(squares, ([x]) => x).values()].map(({ length }) => length);

test.each([
  [5, 4],
  [10, 12],
  [20, 44],
])('a %i-ft burst covers %i squares', (feet, count) => {
  expect(new Set(squaresOf({ shape: 'burst', feet }, false).map(String)).size).toBe(count);
});

test.each([
  [15, true, [3, 2, 1]],
  [15, false, [2, 4, 2]],
  [30, true, [6, 5, 5, 4, 3, 1]],
  [30, false, [2, 4, 6, 8, 6, 2]],
  [60, true, [12, 11, 11, 10, 10, 9, 9, 8, 7, 5, 3, 1]],
  [60, false, [2, 4, 6, 8, 10, 12, 14, 16, 14, 10, 6, 2]],
])('a %i-ft cone (diagonal: %s) has the rows %j', (feet, diagonal, rows) => {
  expect(rowsOf(squaresOf({ shape: 'cone', feet }, diagonal))).toEqual(rows);
});

test.each([
  [30, 6, 4],
  [60, 12, 8],
  [120, 24, 16],
])('a %i-ft line covers %i squares, or %i diagonally', (feet, straight, diagonal) => {
  expect([false, true].map((slant) => squaresOf({ shape: 'line', feet }, slant).length)).toEqual([straight, diagonal]);
});

test('the area follows Widen, a wall’s height and a base’s own line', () => {
  const area = (design, height?) => areaOf(analyze(design, viewpointOf(casterOf('wizard'), SPELL_LISTS)), height);
  const based = (spell) => ({ ...designOf(null, ''), base: { spell, edition: '3.5' } });
  expect(area(designOf('burst', 'fire-blast', 'widen'))).toEqual({ shape: 'burst', feet: 20 });
  expect(area(designOf('barrier', 'fire-wall'), 10)).toEqual({ shape: 'wall', feet: 4 });
  expect(area(designOf('selected', 'fire-blast'))).toBeNull();
  expect(['fireball', 'cone-of-cold', 'lightning-bolt'].map((id) => area(based(id)))).toEqual([
    { shape: 'burst', feet: 20 },
    { shape: 'cone', feet: 60 },
    { shape: 'line', feet: 120 },
  ]);
});

import { expect, test } from 'vitest';
import { official } from '../rulesets/official';
import type { ClassId } from '../vocabulary';
import { allowanceOf, classWords } from './allowance';
import type { Caster } from './caster';

const at = (id: ClassId, level: number, more?: Partial<Caster>): Caster => ({
  class: id,
  level,
  classLevel: level,
  modifier: 3,
  edition: 'pathfinder',
  rules: 'official',
  ...more,
});
const words = (caster: Caster, level: number, count: number, kind = 'effect') =>
  classWords(caster, official)
    .filter((word) => word.level === level && word.kind === kind)
    .slice(0, count);
const counts = (caster: Caster) =>
  allowanceOf(caster, [], official)
    .grants.map(({ highest, count }) => `${highest}:${count}`)
    .join(' ');
function standing(caster: Caster, ...known: ReturnType<typeof words>[]) {
  const { left, over } = allowanceOf(caster, known.flat(), official);
  return { left, over: over.map(({ level }) => level) };
}

test.each([
  ['wizard', 5, '1:8 2:4 3:2'],
  ['witch', 1, '1:6'],
  ['magus', 4, '1:9 2:2'],
  ['alchemist', 4, '1:7 2:1'],
  ['sorcerer', 6, '0:7 1:4 2:2 3:1'],
  ['oracle', 1, '0:4 1:2'],
  ['bard', 4, '0:6 1:4 2:2'],
  ['inquisitor', 2, '0:5 1:3'],
  ['summoner', 1, '0:4 1:2'],
  ['cleric', 9, ''],
  ['druid', 9, ''],
  ['paladin', 9, ''],
  ['ranger', 9, ''],
] as const)('the allowance of a %s %i', (id, level, expected) => expect(counts(at(id, level))).toBe(expected));

test('a wizard spends a choice on any level that she could cast by then, and nothing on level 0', () => {
  const wizard = at('wizard', 3);
  expect(standing(wizard, words(wizard, 0, 5), words(wizard, 1, 10))).toEqual({ left: 0, over: [] });
  expect(standing(wizard, words(wizard, 2, 3), words(wizard, 3, 1))).toEqual({ left: 8, over: [2, 3] });
});

test('a sorcerer’s table holds level by level, for meta words too, unless she overrules it', () => {
  const sorcerer = at('sorcerer', 1);
  const known = [words(sorcerer, 1, 2), words(sorcerer, 1, 1, 'meta')];
  expect(standing(sorcerer, ...known)).toEqual({ left: 4, over: [1] });
  for (const more of [
    { overruled: { known: [null, 3] } },
    { overruled: { extraWords: 1 } },
    { feats: ['meta-word-mastery'] },
  ])
    expect(standing({ ...sorcerer, ...more }, ...known)).toEqual({ left: 4, over: [] });
});

test('Meta Word Mastery pays for whichever meta word the table cannot', () => {
  const sorcerer = at('sorcerer', 1, { feats: ['meta-word-mastery'] });
  expect(standing(sorcerer, words(sorcerer, 1, 1, 'meta'), words(sorcerer, 4, 1, 'meta')).over).toEqual([]);
});

test('Extra Word gives one word, or two below her highest level, and nothing to a wizard', () => {
  const sorcerer = at('sorcerer', 4, { extraWord: 1 });
  expect(standing(sorcerer, words(sorcerer, 1, 5)).over).toEqual([]);
  expect(standing(sorcerer, words(sorcerer, 2, 2)).over).toEqual([]);
  expect(standing(sorcerer, words(sorcerer, 2, 2), words(sorcerer, 1, 4)).over).toHaveLength(1);
  expect(counts(at('wizard', 1, { extraWord: 1 }))).toBe('1:6');
});

test('an Experimental Spellcaster has one effect word, then two of either kind, and none from her class', () => {
  const cleric = at('cleric', 5, { experimental: 1 });
  const known = [words(cleric, 1, 1, 'meta'), words(cleric, 0, 2)];
  expect(standing(cleric, ...known)).toEqual({ left: 0, over: [1, 0] });
  expect(standing({ ...cleric, experimental: 2 }, ...known)).toEqual({ left: 0, over: [] });
});

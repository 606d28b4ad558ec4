import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { combinationOf, freeRoom } from '../advice/ladder';
import { casterOf, designOf, SEEDED } from '../design/designs.testing';
import { house } from '../rulesets/house';
import { combineStep } from '../rulesets/house-level';
import { viewpointOf } from '../viewpoint';
import { analyze } from './analyze';
import { printedRow, type Split, STANDARD_TABLE, splitLevel, splitTree } from './combine';

/** The table as the rule prints it. */
const PRINTED: Record<number, string> = {
  2: '00',
  3: '11 20 000',
  4: '22 31 111 200',
  5: '33 42 222 311',
  6: '44 53 333 422',
  7: '55 64 444 533',
  8: '66 75 555 644',
  9: '77 86 666 755',
};
const digits = (text: string) => [...text].map(Number);
const waysOf = (level: number) => PRINTED[level]?.split(' ').map(digits) ?? [];
const levelOf = (words: string) => combineStep(digits(words), house).adds;

describe('up to three words', () => {
  test.each([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])('the row of level %i', (level) => {
    expect(levelOf(`${level}`)).toBe(level);
    expect(STANDARD_TABLE(level)).toEqual(waysOf(level));
    for (const places of waysOf(level)) expect(printedRow(places, STANDARD_TABLE)).toEqual({ level, places });
  });

  test.each([
    ['10', 3],
    ['03', 4],
    ['21', 4],
    ['100', 4],
    ['620', 8],
  ])('%s sits in the higher places of level %i', (words, level) => expect(levelOf(words)).toBe(level));

  test.each([
    ['90', 10],
    ['88', 10],
    ['99', 11],
    ['999', 12],
  ])('%s carries the last row on to %i', (words, level) => {
    expect(combineStep(digits(words), house)).toMatchObject({ adds: level, atLeast: false });
  });
});

/** Tries every way of dealing the words among the places of every printed way. */
const known = new Map<string, boolean>();
function fits(words: number[], level: number): boolean {
  if (words.length < 2) return words.every((word) => word <= level);
  const key = `${words.toSorted()} ${level}`;
  const deal = (rest: number[], hands: number[][], places: number[]): boolean =>
    hands.every((hand, i) => fits(hand, places[i])) &&
    (rest.length === 0 || hands.some((hand, i) => deal(rest.slice(1), hands.with(i, [...hand, rest[0]]), places)));
  const empty = (places: number[]) => places.map(() => []);
  if (!known.has(key))
    known.set(
      key,
      waysOf(level).some((places) => deal(words, empty(places), places)),
    );
  return known.get(key);
}

const leaves = ({ level, parts }: Split): number[] => parts?.flatMap(leaves) ?? [level];
const followsTable = ({ level, parts }: Split): boolean =>
  !parts ||
  (fits(
    parts.map((part) => part.level),
    level,
  ) &&
    parts.every(followsTable));

describe('four or more words', () => {
  test.each([
    ['0000', 4],
    ['1111', 5],
    ['2110', 5],
    ['2200', 5],
    ['2211', 6],
    ['6200', 7],
    ['5555', 9],
    ['0'.repeat(28), 9],
  ])('%s is level %i', (words, level) => expect(levelOf(words)).toBe(level));

  test.each(['0'.repeat(29), '6655', '9000'])('%s is only known to be over 9', (words) => {
    expect(combineStep(digits(words), house)).toMatchObject({ adds: 10, atLeast: true });
    expect(splitTree(digits(words))).toBeNull();
  });

  const wordLevel = fc.oneof(fc.nat(2), fc.nat(4), fc.nat(8));

  test('the level is the lowest that a search over all splits finds', () => {
    fc.assert(
      fc.property(fc.array(wordLevel, { minLength: 4, maxLength: 8 }), (words) => {
        expect(splitLevel(words)).toBe([2, 3, 4, 5, 6, 7, 8, 9].find((level) => fits(words, level)) ?? null);
      }),
      SEEDED,
    );
  });

  test('the tree holds exactly the words, and each of its splits is in the table', () => {
    const many = fc.array(fc.nat(1), { minLength: 4, maxLength: 24, size: 'max' });
    fc.assert(
      fc.property(fc.oneof(many, fc.array(wordLevel, { minLength: 4, maxLength: 8 })), (words) => {
        const tree = splitTree(words);
        expect(tree?.level ?? null).toBe(splitLevel(words));
        if (!tree) return;
        expect(leaves(tree).sort()).toEqual(words.toSorted());
        expect(followsTable(tree)).toBe(true);
      }),
      SEEDED,
    );
  });
});

describe('the ladder', () => {
  const wizard = (effects: string) => analyze(designOf('lesser-selected', effects), viewpointOf(casterOf('wizard')));

  test('shows the row, the tree, or that the words are over 9', () => {
    const { spell } = wizard('spark');
    expect(combinationOf(spell, [0, 3])).toEqual({ kind: 'row', level: 4, places: [3, 1] });
    expect(combinationOf(spell, [1, 1, 1, 1])).toMatchObject({ kind: 'tree', tree: { level: 5 } });
    expect(combinationOf(spell, [8, 8, 0, 0])).toEqual({ kind: 'over' });
  });

  test.each([
    ['fire-blast', null],
    ['fire-blast lightning-blast', null],
    ['fire-blast frost-fingers', null],
    ['shock-arc spark cold-snap', 0],
    ['frost-fingers spark shock-arc', 2],
    ['slay frost-fingers spark', 5],
    ['true-fire inferno', null],
  ])('beside %s the free room is for a word of level %s', (effects, room) => {
    const { spell, shown } = wizard(effects);
    expect(freeRoom(spell, shown)).toBe(room);
  });
});

import { expect, test } from 'vitest';
import { checkJson, wordspell } from './program.testing';

const FIND = ['find', '--class', 'wizard', '--level', '5', '--max-words', '2'];

test('find lists legal spells of that level in the form that check uses', async () => {
  const { status, out, err } = await wordspell([...FIND, '--target', 'cone', '--json']);
  const entries = JSON.parse(out);
  expect([status, err]).toEqual([0, '']);
  expect(
    entries.every(({ legal, classes, design }) => legal && classes.wizard.level === 5 && design.target === 'cone'),
  ).toBe(true);
  const [checked] = (await checkJson(entries[0].name, '--class', 'wizard')).entries;
  expect(entries[0]).toEqual(checked);
});

test('find says when it stops at the limit', async () => {
  const { out, err } = await wordspell([...FIND, '--limit', '3']);
  expect(out.trim().split('\n')).toHaveLength(3);
  expect(err).toContain('Stopped at the limit of 3');
});

test.each([
  [['--target', 'blob'], '--target'],
  [['--include', 'fire-blst'], 'fire-blast'],
  [['--rules', 'official', '--max-words', '4'], 'from 1 to 3'],
])('find refuses %j', async (flags, message) => {
  expect(await wordspell([...FIND, ...flags])).toMatchObject({
    status: 2,
    out: '',
    err: expect.stringContaining(message),
  });
});

test('official rules default to Pathfinder, and --class adds the casting figures', async () => {
  const { entries } = await checkJson('Burst Fire Blast', '--rules', 'official', '--class', 'wizard', '--mod', '3');
  expect(entries[0].casting).toEqual({
    saveDc: 16,
    defensiveDc: 21,
    identifyDc: 18,
    pages: 3,
    scrollGp: 375,
    potionGp: null,
    wandGp: 11250,
  });
  expect((await checkJson('Burst Fire Blast (official)')).entries[0].design.rules).toBe('official');
});

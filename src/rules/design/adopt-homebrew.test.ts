import { expect, test } from 'vitest';
import { adoptHomebrew } from './adopt-homebrew';
import { designOf } from './designs.testing';

const wordWith = (...boosts: string[]) => ({
  school: 'evocation',
  levels: { wizard: 2 },
  duration: { kind: 'instantaneous' },
  resistance: 'no',
  targets: ['cone'],
  text: '',
  boosts: boosts.map((id) => ({ id, levels: 1, text: '' })),
});
const spark = designOf('cone', 'spark');
const design = {
  ...spark,
  effects: [{ word: 'homebrew:Ash', boosts: ['Hot'], custom: wordWith('Hot') }, ...spark.effects],
};

test.each([
  ['keeps its boost', 'Ash', ['Wide', 'Hot'], ['Hot']],
  ['is found under its former name', 'Cinder', ['Hot'], ['Hot']],
  ['follows a renamed boost', 'Ash', ['Searing'], ['Searing']],
  ['drops a boost that is gone', 'Ash', [], undefined],
])('a renewed word %s', (_, name, offered, boosts) => {
  const word = wordWith(...offered);
  expect(adoptHomebrew(design, { kind: 'word', name, word }, ['Ash']).effects).toEqual([
    { word: `homebrew:${name}`, boosts, custom: word },
    { word: 'spark' },
  ]);
});

test('another word is added beside it', () => {
  expect(adoptHomebrew(design, { kind: 'word', name: 'Soot', word: wordWith() }).effects).toHaveLength(3);
});

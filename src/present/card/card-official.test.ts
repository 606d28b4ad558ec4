import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  anyCaster,
  anyDesign,
  anyOfficialDesign,
  casterOf,
  designOf,
  officialOf,
  SEEDED,
} from '../../rules/design/designs.testing';
import { concernsOf } from '../../rules/review/concerns';
import { cardFor, textFor } from './card.testing';

const rowOf = (id, design, caster = casterOf(null)) => cardFor(design, caster).rows.find((row) => row.id === id);

test('boosted Selected needs a ray at each target', () => {
  expect(rowOf('attack', officialOf('selected+1', 'fire-blast'))).toMatchObject({
    value: 'ranged touch',
    detail: 'a ray at each target',
  });
});

test('Lock Ward outlasts the words that it holds', () => {
  const design = officialOf('selected', 'lock-ward shock-arc');
  expect(rowOf('duration', design).value).toBe('Lock Ward: permanent until set off; Shock Arc: instantaneous');
  expect(cardFor({ ...design, save: 'reflex' })).toMatchObject({ warnings: [], rulings: [] });
  expect(rowOf('duration', officialOf('selected', 'lock-ward shock-arc decelerate')).value).toBe(
    'Lock Ward: permanent until set off; Shock Arc, Decelerate: instantaneous',
  );
});

test('O1 is noted where an instantaneous word cuts a lasting one short', () => {
  const rulingsOn = (effects) => cardFor(officialOf('selected', effects)).rulings.map(({ ruling }) => ruling);
  expect([rulingsOn('ice-blast life-leech'), rulingsOn('fire-blast shock-arc')]).toEqual([['O1'], []]);
});

test('an extract affects only its drinker', () => {
  const design = officialOf('selected+1', 'accelerate');
  expect(rowOf('target', design, casterOf('alchemist')).value).toBe('the drinker only');
  expect(rowOf('target', design, casterOf('wizard', 9)).value).toBe('9 targets');
  expect(rowOf('target', design).detail).toContain('alchemist: the drinker only');
});

test.each(['sense-thoughts', 'sense-hidden'])('an alchemist is told once why she cannot cast %s', (word) => {
  for (const target of ['cone', 'personal'])
    expect(textFor(officialOf(target, word), casterOf('alchemist')).match(/contradicts itself/g)).toHaveLength(1);
  expect(textFor(officialOf('cone', word), casterOf('wizard'))).not.toContain('contradicts itself');
});

test('with no caster, the cap is a formula', () => {
  const design = officialOf('cone', 'fire-blast lightning-blast');
  expect(rowOf('damage', design).detail).toBe('at most one die per caster level in all');
  expect(rowOf('damage', design, casterOf('wizard', 12)).detail).toContain('12d6');
});

test('with no caster, either of two durations may be the shortest', () => {
  const design = officialOf('selected', 'force-block decelerate');
  design.effects[0] = {
    word: 'homebrew:Glow',
    custom: {
      school: 'evocation',
      levels: { wizard: 1 },
      resistance: 'no',
      targets: ['selected'],
      duration: { kind: 'timed', length: { flat: 1, unit: 'minute' } },
    },
  };
  expect(rowOf('duration', design).value).toBe('1 round per level or 1 minute, whichever ends first');
  expect([5, 15].map((level) => rowOf('duration', design, casterOf('wizard', level)).value)).toEqual([
    '5 rounds',
    '1 minute',
  ]);
});

test('a card with no caster is the same at every caster level and modifier', () => {
  const seen = (design, caster) => {
    const { rows, analysis } = cardFor(design, caster);
    return [textFor(design, caster), rows.map(({ why }) => why()), concernsOf(analysis)];
  };
  const blasts = fc.constantFrom(
    designOf('cone', 'fire-blast lightning-blast', 'empower'),
    officialOf('cone', 'fire-blast lightning-blast'),
  );
  fc.assert(
    fc.property(fc.oneof(anyDesign, anyOfficialDesign, blasts), anyCaster, (design, { level, modifier, edition }) => {
      expect(seen(design, casterOf(null, level, modifier, edition))).toEqual(
        seen(design, casterOf(null, 20, 0, edition)),
      );
    }),
    { ...SEEDED, numRuns: 600 },
  );
});

test('each reason leads to its own passage, under the spell’s rules', () => {
  const passages = (id, design) =>
    rowOf(id, design)
      .why()
      .map(({ passage }) => passage);
  expect(passages('range', designOf('burst', 'fire-blast', 'enlarge'))).toEqual([
    'target-table',
    'ranges',
    'feat-table',
  ]);
  expect(passages('range', officialOf('burst', 'fire-blast', 'distant'))).toEqual([
    'official-target-table',
    'meta-table',
    'ranges',
  ]);
  expect(passages('level', designOf('greater-cone', 'fire-blast', 'widen'))).toEqual([
    'level',
    'final-level',
    'metamagic',
  ]);
});

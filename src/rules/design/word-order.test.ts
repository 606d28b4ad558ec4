import fc from 'fast-check';
import { expect, test } from 'vitest';
import { remarksOn, warningsOf } from '../advice/warnings';
import { analyze } from '../analysis/analyze';
import { damageParts, shareDice } from '../analysis/damage';
import { house } from '../rulesets/house';
import { viewpointOf } from '../viewpoint';
import { anyCaster, anyDesign, designOf, SEEDED } from './designs.testing';

const unordered = (items: unknown[]) => items.map((item) => JSON.stringify(item)).sort();

function outcome(design, caster) {
  const analysis = analyze(design, viewpointOf(caster));
  return {
    shown: analysis.shown?.casterClass.id,
    notes: unordered([
      ...analysis.problems,
      ...warningsOf(analysis),
      ...house.rulings(analysis, analysis.caster.level),
      ...remarksOn(analysis),
    ]),
    classes: analysis.results.map(({ casterClass, level, saves, diceCap, dice }) => [
      casterClass.id,
      level,
      saves.value,
      diceCap.value,
      dice.value,
      unordered(
        shareDice(damageParts(analysis.spell), caster.level, diceCap.value).map(({ part, kept }) => [
          part.word.id,
          kept,
        ]),
      ),
    ]),
  };
}

/** Random words seldom share a class and reach the cap, so these do. */
const blasts = fc
  .subarray(['spark', 'cramp', 'shock-arc', 'wrack', 'frost-fingers', 'fire-blast', 'lightning-blast', 'ice-blast'], {
    minLength: 2,
    maxLength: 5,
  })
  .map((words) => designOf('cone', words.join(' ')));

const shuffled = <T>(items: T[]) => fc.shuffledSubarray(items, { minLength: items.length });

test('word order never changes a result', () => {
  const pairs = fc
    .oneof(anyDesign, blasts)
    .chain((design) => fc.tuple(fc.constant(design), shuffled(design.effects), shuffled(design.metamagic)));
  fc.assert(
    fc.property(pairs, anyCaster, ([design, effects, metamagic], caster) => {
      expect(outcome({ ...design, effects, metamagic }, caster)).toEqual(outcome(design, caster));
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

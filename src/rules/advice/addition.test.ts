import { expect, test } from 'vitest';
import { analyze } from '../analysis/analyze';
import { casterOf, designOf, officialOf } from '../design/designs.testing';
import { viewpointOf } from '../viewpoint';
import { additionOf } from './addition';

function adding(word, design, level = 10) {
  const viewpoint = viewpointOf(casterOf('wizard', level));
  const effects = [...design.effects, { word }];
  return additionOf(analyze(design, viewpoint), analyze({ ...design, effects }, viewpoint));
}

test('damage counts only as far as the cap leaves room for it', () => {
  const design = designOf('cone', 'fire-blast lightning-blast');
  expect(adding('spark', design, 5)).toMatchObject({ damage: 2.5, doesMore: false, shortened: null, save: null });
  expect(adding('spark', design, 20)).toBeNull();
  expect(adding('frost-fingers', design, 20)).toMatchObject({ doesMore: true });
});

test('a word that sets another save, or ties with the old one, says so', () => {
  expect(adding('torture', designOf('cone', 'shock-arc')).save).toEqual({ from: ['reflex'], to: ['fortitude'] });
  expect(adding('wrack', designOf('cone', 'shock-arc')).save.to).toEqual(['fortitude', 'reflex']);
  expect(adding('cramp', designOf('cone', 'shock-arc')).save).toBeNull();
});

test('where words share a duration, a short one cuts the rest, and one that would end at once adds nothing', () => {
  expect(adding('force-block', officialOf('selected', 'soar')).shortened.to.length.formula).toMatchObject({
    flat: 1,
    unit: 'round',
  });
  expect(adding('force-block', designOf('lesser-selected', 'soar')).shortened).toBeNull();
  expect(adding('cramp', officialOf('cone', 'fire-blast'))).toBeNull();
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyze } from '../analysis/analyze';
import { isGap, problemKey } from '../analysis/notes';
import { anyCaster, anyDesign, casterOf, designOf, SEEDED, wildDesign } from '../design/designs.testing';
import { applyEdit } from '../design/edits';
import { house } from '../rulesets/house';
import { NO_CAMPAIGN, viewpointOf } from '../viewpoint';
import { fixesFor } from './fixes';
import { previewOf } from './preview';
import { warningsOf } from './warnings';

const faultsOf = (analysis) =>
  [...analysis.problems, ...warningsOf(analysis)].filter(({ code }) => code !== 'no-slot-yet');

function inShort(edit) {
  if (edit.code === 'boost') return `${edit.on ? 'boost' : 'unboost'} ${edit.boost}`;
  if (edit.code === 'feat-levels') return `${edit.feat} +${edit.levels}`;
  return `${edit.code} ${edit.type ?? edit.word.id}`;
}

describe('fixes', () => {
  test.each([
    ['cone', 'shock-arc', '', ['add lesser-cone', 'heighten +2']],
    ['cone', 'shock-arc', 'heighten+1', ['add lesser-cone', 'heighten +2']],
    ['greater-cone', 'fire-blast', '', ['add cone', 'heighten +1']],
    ['selected', 'shock-arc', '', ['add lesser-selected', 'heighten +2']],
    ['greater-cone', 'inferno', 'still', ['add cone', 'remove still']],
    ['cone', 'inferno', 'heighten+3', ['heighten +1', 'remove heighten']],
    ['cone', 'inferno thunder-strike spark cramp', '', ['remove cramp, remove spark, remove thunder-strike']],
    ['selected', 'altered-form', '', ['boost selected', 'add personal', 'remove altered-form']],
    ['projected', 'accelerate', '', ['add lesser-selected', 'remove accelerate']],
    ['burst', 'negation spark', '', ['remove spark', 'remove negation']],
    ['personal', 'borrow-future force-block', '', ['boost immediate', 'remove borrow-future', 'remove force-block']],
    ['personal', 'dash dash dash', '', ['remove dash, remove dash']],
    ['selected', 'fire-blast moderate-cure lesser-cure', '', ['remove moderate-cure, remove lesser-cure']],
    ['cone', 'shock-arc wrack', '', ['pick-save fortitude', 'pick-save reflex']],
    ['cone', 'fire-blast', 'extend', ['remove extend']],
    [null, 'fire-blast', '', ['add lesser-selected', 'add burst', 'add cone']],
    [null, 'fire-wall', '', ['add barrier']],
    ['cone', '', '', ['add fire-blast', 'add terror', 'add cinder-storm']],
    ['personal', '', '', ['add force-shield', 'add enhance-form', 'add dash']],
    ['barrier', '', '', ['add fire-wall', 'add stone-wall', 'add wind-wall']],
  ])('a wizard’s %s %s with "%s" is offered %j', (target, effects, metamagic, offered) => {
    const analysis = analyze(designOf(target, effects, metamagic), viewpointOf(casterOf('wizard')));
    const fixes = fixesFor(faultsOf(analysis)[0], analysis);
    expect(fixes.map(({ edits }) => edits.map(inShort).join(', '))).toEqual(offered);
  });

  test.each([
    ['cone', 'force-bolt', 'wizard', [], 'force-blast'],
    ['burst', 'spook', 'wizard', [], 'terror'],
    ['burst', 'fire-blast', 'cleric', [], 'cinder-storm'],
    // Burning Flash is of the same group, but too low for the target word.
    ['cone', 'fire-blast', 'witch', [], 'lightning-blast'],
    ['cone', 'fire-blast', 'wizard', ['fire-blast'], 'cinder-storm'],
    ['cone', 'fire-blast', 'wizard', ['fire-blast', 'cinder-storm'], 'lightning-blast'],
    ['lesser-selected', 'lesser-cure', 'wizard', [], undefined],
    ['cone', 'friendship', 'wizard', [], undefined],
  ])('in %s %s for a %s, with %j banned, the substitute is %s', (target, word, classId, ids, substitute) => {
    const campaign = { ...NO_CAMPAIGN, banned: ids.map((id) => ({ kind: 'effect', id })) };
    const analysis = analyze(designOf(target, word), { caster: casterOf(classId), campaign });
    const words = fixesFor(analysis.problems[0], analysis).flatMap(({ design }) =>
      design.effects.map(({ word }) => word),
    );
    expect(words.find((other) => other !== word)).toBe(substitute);
  });

  test('a substitute takes the old word’s place, and a banned target word gives way to its nearest', () => {
    const cleric = analyze(designOf('burst', 'fire-blast wrack'), viewpointOf(casterOf('cleric')));
    expect(fixesFor(cleric.problems[0], cleric)[0].design).toEqual(designOf('burst', 'cinder-storm wrack'));
    const campaign = { ...NO_CAMPAIGN, banned: [{ kind: 'target', id: 'cone' }] };
    const banned = analyze(designOf('cone', 'fire-blast'), { caster: casterOf('wizard'), campaign });
    expect(fixesFor(banned.problems[0], banned)[0].design.target).toBe('lesser-cone');
  });

  test('both ways to meet a minimum tell the level that they give', () => {
    const analysis = analyze(designOf('cone', 'shock-arc'), viewpointOf(casterOf('wizard')));
    expect(fixesFor(analysis.problems[0], analysis).map(({ level }) => level)).toEqual([1, 3]);
  });

  test.each([
    ['known words', anyDesign, 300],
    ['anything', wildDesign, 60],
  ])('in a design of %s, every fault has a fix and every fix removes its fault', (_, designs, numRuns) => {
    fc.assert(
      fc.property(designs, anyCaster, (design, caster) => {
        const analysis = analyze(design, viewpointOf(caster));
        for (const fault of faultsOf(analysis)) {
          const fixes = fixesFor(fault, analysis);
          expect(fixes.length, fault.code).toBeGreaterThan(0);
          for (const { edits } of fixes) {
            const after = analyze(edits.reduce(applyEdit, design), viewpointOf(caster));
            expect(faultsOf(after).map(problemKey)).not.toContain(problemKey(fault));
          }
        }
      }),
      { ...SEEDED, numRuns },
    );
  });
});

describe('a chip’s preview', () => {
  test.each([
    ['cone', 'fire-blast', 'effect', 'lightning-blast', 5, undefined],
    ['cone', 'fire-blast', 'effect', 'life-leech', 6, 'target-restricted'],
    ['cone', 'inferno', 'feat', 'empower', 10, 'level-too-high'],
    ['cone', 'spark', 'target', 'burst', 0, 'below-target-minimum'],
    ['cone', 'life-leech', 'effect', 'spark', 5, undefined],
    [null, '', 'effect', 'spark', 0, undefined],
    ['selected', 'moderate-cure', 'effect', 'fire-blast', null, undefined],
    ['selected', 'moderate-cure', 'effect', 'elder-cure', null, 'no-class'],
  ])('a wizard’s %s %s with the %s %s would be level %s, with problem %s', (target, effects, kind, id, level, code) => {
    const preview = previewOf(analyze(designOf(target, effects), viewpointOf(casterOf('wizard'))), { kind, id });
    expect([preview.level, preview.problem?.code]).toEqual([level, code]);
  });

  test('equals the result of adding the word', () => {
    const anyWord = fc.oneof(
      ...Object.entries({ target: house.targets, effect: house.effects, feat: house.feats }).map(([kind, words]) =>
        fc.constantFrom(...words.keys()).map((id) => ({ kind, id })),
      ),
    );
    fc.assert(
      fc.property(anyDesign, anyCaster, anyWord, (design, caster, { kind, id }) => {
        const added = {
          target: { target: id },
          effect: { effects: [...design.effects, { word: id }] },
          feat: { metamagic: [...design.metamagic, { feat: id }] },
        }[kind];
        const before = analyze(design, viewpointOf(caster));
        const after = analyze({ ...design, ...added }, viewpointOf(caster));
        const preview = previewOf(before, { kind, id });
        expect(preview.level).toBe(after.shown?.level ?? null);
        if (preview.problem) expect(after.problems).toContainEqual(preview.problem);
        else if (before.problems.every(isGap)) expect(after.problems.filter((problem) => !isGap(problem))).toEqual([]);
      }),
      SEEDED,
    );
  });
});

import { describe, expect, test } from 'vitest';
import { warningsOf } from '../advice/warnings';
import { casterOf, designOf } from '../design/designs.testing';
import { applyEdit } from '../design/edits';
import { viewpointOf } from '../viewpoint';
import { analyze, castingClasses } from './analyze';
import { damageParts, shareDice } from './damage';
import { pickedSave } from './saves';

const judged = (target, effects, metamagic = '', classId = null, level = 20) =>
  analyze(designOf(target, effects, metamagic), viewpointOf(casterOf(classId, level)));
const levels = (analysis) => castingClasses(analysis).map(({ casterClass, level }) => `${casterClass.id} ${level}`);

describe('level', () => {
  test.each([
    ['cone', 'fire-blast', '', 3],
    ['greater-cone', 'ice-blast', '', 5],
    ['lesser-cone', 'burning-flash+d6', '', 2],
    ['lesser-selected', 'accelerate+extra-attack', '', 3],
    ['lesser-selected', 'altered-form+extra-benefit+selected', '', 5],
    ['greater-burst', 'fire-blast shock-arc', 'empower heighten+2', 9],
  ])('%s %s with "%s" is level %i', (target, effects, metamagic, level) => {
    expect(judged(target, effects, metamagic, 'wizard')).toMatchObject({ legal: true, shown: { level } });
  });

  test('a class casts the spell only between the target’s minimum and its own highest level', () => {
    expect(levels(judged('cone', 'burning-flash', 'still'))).toEqual(['druid 3', 'inquisitor 3']);
    expect(levels(judged('cone', 'fire-blast', 'quicken'))).toEqual(['sorcerer 7', 'wizard 7']);
  });
});

describe('problems', () => {
  test.each([
    [null, 'spark', '', null, { code: 'no-target' }],
    ['cone', '', '', null, { code: 'no-effect' }],
    ['constructor', 'spark', '', null, { code: 'unknown-word', kind: 'target' }],
    ['personal', 'constructor constructor', '', null, { code: 'unknown-word', kind: 'effect' }],
    ['personal', 'dash+d6', '', null, { code: 'unknown-word', id: 'dash', boost: 'd6' }],
    ['personal', 'dash', 'toString', null, { code: 'unknown-word', kind: 'feat' }],
    ['personal', 'dash dash dash', '', null, { code: 'duplicate-word', word: 'dash' }],
    ['personal', 'dash', 'still still', null, { code: 'duplicate-metamagic', feat: 'still' }],
    ['cone', 'life-leech', '', null, { code: 'target-restricted', word: 'life-leech' }],
    ['personal', 'accelerate', '', null, { code: 'target-restricted' }],
    ['personal', 'altered-form+selected accelerate', '', null, { code: 'target-restricted', word: 'accelerate' }],
    ['personal', 'dash echo', '', null, { code: 'target-restricted', word: 'echo' }],
    ['projected', 'caustic-cloud', '', null, { code: 'target-restricted' }],
    ['projected', 'accelerate', '', null, { code: 'not-projectable' }],
    ['burst', 'negation spark', '', null, { code: 'cannot-combine', word: 'negation' }],
    ['cone', 'sense-alignment+two-alignments+all-alignments', '', null, { code: 'exclusive-boosts' }],
    ['personal', 'borrow-future dash', '', null, { code: 'needs-immediate', word: 'borrow-future' }],
    ['personal', 'force-block+immediate dash', '', null, { code: 'needs-immediate', word: 'force-block' }],
    ['selected', 'force-bolt moderate-cure', '', null, { code: 'no-class', class: null }],
    ['cone', 'fire-blast', '', 'cleric', { code: 'no-class', class: 'cleric', words: ['fire-blast'] }],
    ['cone', 'inferno', 'maximize', null, { code: 'level-too-high', level: 11, highest: 9, atLeast: false }],
    ['cone', 'fire-blast', 'quicken', 'magus', { code: 'level-too-high', level: 7, highest: 6 }],
    ['cone', 'inferno thunder-strike spark cramp', '', null, { code: 'level-too-high', atLeast: true }],
    ['greater-cone', 'fire-blast', '', null, { code: 'below-target-minimum', level: 4, minimum: 5 }],
  ])('%s %s with "%s" for %s has only %j', (target, effects, metamagic, classId, problem) => {
    expect(judged(target, effects, metamagic, classId)).toMatchObject({ legal: false, problems: [problem] });
  });

  test.each([
    ['personal', 'dash accelerate'],
    ['personal', 'borrow-future force-block+immediate'],
    ['lesser-selected', 'lesser-borrow-future+selected'],
    ['cone', 'simple-order+any-target'],
    ['cone', 'fire-blast burning-flash flame-jet'],
    ['projected', 'life-leech'],
  ])('%s %s is legal', (target, effects) => expect(judged(target, effects).problems).toEqual([]));
});

describe('saves', () => {
  test.each([
    ['selected', 'frost-fingers life-leech', 'wizard', ['fortitude']],
    ['selected', 'force-bolt spook', 'wizard', ['will']],
    ['lesser-cone', 'burning-flash wrack', 'wizard', ['fortitude', 'reflex']],
    ['lesser-cone', 'burning-flash+d6 wrack', 'wizard', ['reflex']],
    ['lesser-selected', 'burning-flash+d6 wrack', 'wizard', ['fortitude']],
    ['selected', 'paralyze-humanoid discordant-note', 'cleric', ['fortitude', 'will']],
    ['lesser-selected', 'spark', 'wizard', []],
    ['projected', 'fire-blast', 'wizard', []],
    ['personal', 'fortify', 'wizard', []],
  ])('%s %s for a %s allows %j', (target, effects, classId, types) => {
    expect(judged(target, effects, '', classId).shown.saves.value).toEqual(types);
  });

  test.each([
    [undefined, null],
    ['will', null],
    ['reflex', 'reflex'],
  ])('a pick of %s settles a tie of Fortitude and Reflex as %s', (save, picked) => {
    const analysis = analyze({ ...designOf('cone', 'shock-arc wrack'), save }, viewpointOf(casterOf('wizard')));
    expect(analysis.legal).toBe(true);
    expect(pickedSave(analysis.spell, analysis.shown.saves.value)).toBe(picked);
    expect(warningsOf(analysis).map(({ code }) => code)).toEqual(picked ? [] : ['save-unpicked']);
  });
});

describe('the dice cap', () => {
  test.each([
    ['cone', 'inferno', '', 'wizard', null, 20],
    ['cone', 'cinder-storm terror', '', 'wizard', null, 15],
    ['lesser-selected', 'fire-blast shock-arc', '', 'wizard', 15, 15],
    ['cone', 'fire-blast shock-arc', '', 'wizard', 10, 10],
    ['cone', 'fire-blast shock-arc', 'heighten+1', 'wizard', 15, 15],
    ['lesser-selected', 'lightning-blast frost-fingers', '', 'druid', 15, 15],
    ['cone', 'lightning-blast frost-fingers', '', 'druid', 10, 10],
    ['lesser-cone', 'spark flame-jet', '', 'wizard', 5, 2],
    ['lesser-selected', 'slay fire-blast', '', 'wizard', 20, 10],
  ])('%s %s with "%s" for a %s: cap %s, %i dice', (target, effects, metamagic, classId, cap, dice) => {
    const { shown } = judged(target, effects, metamagic, classId);
    expect([shown.diceCap.value, shown.dice.value]).toEqual([cap, dice]);
  });

  test.each([
    ['fire-blast lightning-blast', {}, [8, 7]],
    ['shock-arc fire-blast', {}, [0, 10]],
    ['shock-arc fire-blast', { 'shock-arc': 4 }, [4, 6]],
    ['shock-arc fire-blast', { 'shock-arc': 9 }, [5, 5]],
    ['fire-blast lightning-blast', { 'fire-blast': 10, 'lightning-blast': 10 }, [10, 5]],
    ['fire-blast lightning-blast', { 'fire-blast': 0 }, [5, 10]],
  ])('a cone of %s, asked to keep %j, keeps %j', (effects, dice, kept) => {
    const design = applyEdit(designOf('cone', effects), { code: 'keep-dice', dice: new Map(Object.entries(dice)) });
    const { spell, shown } = analyze(design, viewpointOf(casterOf('wizard')));
    expect(shareDice(damageParts(spell), 20, shown.diceCap.value).map((share) => share.kept)).toEqual(kept);
  });
});

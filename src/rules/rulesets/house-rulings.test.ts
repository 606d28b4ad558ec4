import { expect, test } from 'vitest';
import { analyze } from '../analysis/analyze';
import { RULING_OF, type RulingNote } from '../analysis/notes';
import { CLASSES } from '../classes';
import { casterOf, designOf } from '../design/designs.testing';
import { AUTHORS_EXAMPLES } from '../design/examples';
import { viewpointOf } from '../viewpoint';
import { house } from './house';

/** A spell in short: "target: effects: metamagic: class level". */
function rulings(spell: string) {
  const [target, effects, metamagic, caster = 'wizard'] = spell.split(':').map((part) => part.trim());
  const [classId, level = 20] = caster.split(' ');
  return house.rulings(
    analyze(designOf(target, effects, metamagic), viewpointOf(casterOf(classId as never, Number(level)))),
  );
}

/** For each note, a spell that depends on its ruling, and then spells much like it that do not. */
const CASES: Record<Exclude<RulingNote['code'], 'alchemist-cap'>, string[]> = {
  'cheaper-with-more': [
    'selected: slay force-bolt spark cramp',
    'selected: slay force-bolt spark',
    'cone: spark cramp cold-snap flame-jet',
    'cone: inferno thunder-strike spark cramp',
  ],
  'minimum-not-raised': ['cone: shock-arc', 'lesser-cone: shock-arc'],
  'metamagic-meets-minimum': ['cone: shock-arc: empower', 'cone: fire-blast: empower', 'cone: shock-arc: still'],
  'cap-from-final-level': ['cone: fire-blast shock-arc: still', 'cone: fire-blast lightning-blast: still'],
  'cap-before-metamagic': [
    'cone: cinder-storm fire-blast: empower',
    'cone: fire-blast lightning-blast: empower',
    'cone: fire-blast lightning-blast',
  ],
  'flat-damage-counts': ['selected: slay fire-blast', 'selected: slay', 'selected: slay shock-arc spark'],
  'not-a-damage-word': ['selected: cinder-storm lesser-cure: : cleric', 'selected: lesser-wound lesser-cure: : cleric'],
  'one-damage-word': ['burst: catastrophe: : druid 17', 'burst: catastrophe: : druid 16'],
  'capped-per-round': [
    'selected: corrosive-bolt shock-arc',
    'lesser-selected: corrosive-bolt shock-arc',
    'selected: corrosive-bolt wrack',
  ],
  'at-least-one-die': ['burst: alignment-assault: : cleric 1', 'burst: alignment-assault: : cleric 2'],
  'harmless-sets-save': [
    'selected: accelerate wrack',
    'lesser-selected: accelerate',
    'selected: accelerate fire-blast',
    'selected: soar decelerate wrack',
  ],
  'personal-drops-defences': ['personal: fortify', 'personal: dash', 'lesser-selected: fortify'],
  'rides-along': ['personal: dash accelerate', 'personal: dash fortify'],
  'area-cannot-ride': ['personal: dash echo', 'personal: fortify echo'],
  'immediate-as-written': [
    'personal: borrow-future dash',
    'personal: borrow-future',
    'personal: force-block+immediate dash',
  ],
  'unpriced-boost': ['selected: accelerate+extra-attack', 'cone: burning-flash+d6'],
  'boosts-add': ['selected: altered-form+selected+extra-benefit', 'selected: altered-form+selected'],
  'counts-as-boosted': ['selected: servitor-iii', 'lesser-selected: servitor-iii', 'selected: soar'],
  'small-barrier': ['barrier: fire-wall', 'burst: fire-blast'],
};

test.each(Object.entries(CASES).map(([code, spells]) => [RULING_OF[code], code, spells]))(
  '%s: %s is noted only where it matters',
  (_, code, spells) => {
    expect(spells.filter((spell) => rulings(spell).some((note) => note.code === code))).toEqual([spells[0]]);
  },
);

test('R1 gives one example of a word whose loss would raise the level', () => {
  expect(rulings('selected: slay accelerate cramp lift').filter(({ code }) => code === 'cheaper-with-more')).toEqual([
    { code: 'cheaper-with-more', word: 'accelerate', level: 8 },
  ]);
});

test('R3: an alchemist uses the arcane caps', () => {
  // No two damage words are on her list, so she borrows a wizard's result.
  const analysis = analyze(designOf('cone', 'fire-blast shock-arc'), viewpointOf(casterOf('wizard')));
  expect(house.rulings(analysis)).toEqual([]);
  const shown = { ...analysis.shown, casterClass: CLASSES.alchemist };
  expect(house.rulings({ ...analysis, shown })).toEqual([{ code: 'alchemist-cap' }]);
  expect(house.diceCap(analysis.spell, CLASSES.alchemist, 3, 20).value).toBe(10);
});

test('the author’s examples need no ruling', () => {
  expect(AUTHORS_EXAMPLES.flatMap((design) => house.rulings(analyze(design, viewpointOf(casterOf(null)))))).toEqual([]);
});

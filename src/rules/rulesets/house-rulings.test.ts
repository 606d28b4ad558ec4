import { expect, test } from 'vitest';
import { analyze } from '../analysis/analyze';
import { RULING_OF, type RulingNote } from '../analysis/notes';
import { SPELL_LISTS } from '../bases/spell-lists';
import { CLASSES } from '../classes';
import { casterOf, designOf } from '../design/designs.testing';
import { AUTHORS_EXAMPLES } from '../design/examples';
import { viewpointOf } from '../viewpoint';
import { house } from './house';

/** A spell in short: "target: effects: metamagic: class level: base". With no target word, the base keeps its own. */
function rulings(spell: string) {
  const [target, effects, metamagic, caster, base] = spell.split(':').map((part) => part.trim());
  const [classId, level = 20] = (caster || 'wizard').split(' ');
  const design = {
    ...designOf(target || null, effects, metamagic),
    ...(base && { base: { spell: base, edition: '3.5' as const } }),
  };
  const analysis = analyze(design, viewpointOf(casterOf(classId as never, Number(level)), SPELL_LISTS));
  // A misspelt word would pass for a spell that needs no note.
  expect(analysis.spell.unknown).toEqual([]);
  return house.rulings(analysis, analysis.caster.level);
}

const on = (base: string, target: string, effects = '', caster = '') => `${target}: ${effects}: : ${caster}: ${base}`;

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
  'intensified-under-cap': ['cone: cinder-storm fire-blast: intensified', 'cone: fire-blast: intensified'],
  'base-reach-stays': [
    on('fireball', 'greater-burst'),
    on('fireball', '', 'shock-arc'),
    on('burning-hands', 'greater-cone'),
  ],
  'personal-base-aimed': [
    on('shield', 'lesser-selected'),
    on('shield', 'personal'),
    on('shield', '', 'dash'),
    on('mage-armor', 'lesser-selected'),
  ],
  'object-is-single': [
    on('light', 'selected'),
    on('light', 'lesser-selected'),
    on('light', '', 'spark'),
    on('mage-armor', 'selected'),
    on('shield', 'selected'),
  ],
  'base-without-target': [
    on('prestidigitation', '', 'spark'),
    on('prestidigitation', ''),
    on('prestidigitation', 'selected', 'spark'),
    on('fireball', '', 'spark'),
  ],
  'base-sets-family': [
    on('fireball', '', 'shock-arc'),
    on('fireball', ''),
    on('fireball', 'burst', 'shock-arc'),
    on('prestidigitation', '', 'spark'),
  ],
  'raised-only-to-combine': [
    on('burning-hands', '', 'shock-arc'),
    on('burning-hands', ''),
    on('shocking-grasp', '', 'wrack'),
    on('cone-of-cold', '', 'shock-arc'),
  ],
  'base-not-projected': [
    on('shocking-grasp', 'projected'),
    on('shocking-grasp', 'lesser-selected'),
    'projected: shock-arc',
  ],
  'base-keeps-time': [on('sleep', 'burst'), on('fireball', 'burst')],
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

test('R11: the base’s +1 is noted with a smaller target word too', () => {
  expect(rulings(on('fireball', 'lesser-burst'))).toContainEqual({ code: 'base-reach-stays', word: 'base:fireball' });
});

test('R13: a base that is faster than a standard action keeps its time too', () => {
  expect(rulings(on('feather-fall', 'selected'))).toContainEqual({
    code: 'base-keeps-time',
    word: 'base:feather-fall',
  });
});

test('R3: an alchemist uses the arcane caps', () => {
  // No two damage words are on her list, so she borrows a wizard's result.
  const analysis = analyze(designOf('cone', 'fire-blast shock-arc'), viewpointOf(casterOf('wizard')));
  expect(house.rulings(analysis, analysis.caster.level)).toEqual([]);
  const shown = { ...analysis.shown, casterClass: CLASSES.alchemist };
  expect(house.rulings({ ...analysis, shown }, 20)).toEqual([{ code: 'alchemist-cap' }]);
  expect(house.diceCap(analysis.spell, CLASSES.alchemist, 3, 20).value).toBe(10);
});

test('the author’s examples need no ruling', () => {
  expect(
    AUTHORS_EXAMPLES.flatMap((design) => house.rulings(analyze(design, viewpointOf(casterOf(null))), null)),
  ).toEqual([]);
});

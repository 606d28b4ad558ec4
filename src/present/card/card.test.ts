import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyCaster, anyDesign, casterOf, designOf, SEEDED, wildDesign } from '../../rules/design/designs.testing';
import { AUTHORS_EXAMPLES } from '../../rules/design/examples';
import { house } from '../../rules/rulesets/house';
import { cardFor, textFor } from './card.testing';

describe('the author’s examples', () => {
  const [accelerate, blasts, leech] = AUTHORS_EXAMPLES;

  test.each([
    [accelerate, ['alchemist 2, bard 2, magus 2, sorcerer/wizard 2, summoner 2\n', 'School: transmutation\n']],
    [
      blasts,
      [
        'Level: magus 5, sorcerer/wizard 5\n',
        'evocation [electricity, fire]',
        '30-ft cone',
        'at most 15d6',
        'Reflex half',
      ],
    ],
    [
      leech,
      [
        'Maximize Greater Selected Frost Fingers Life Leech\n',
        'Level: sorcerer/wizard 9\n',
        'Saving throw: Fortitude,',
        '6 cold per level (at most 30)',
        'staggered',
        'Inflicts 4 negative levels',
      ],
    ],
  ])('example %# says what its author does', (design, phrases) => {
    for (const phrase of phrases) expect(textFor(design)).toContain(phrase);
  });

  test('a caster turns the formulas into numbers', () => {
    const text = textFor(leech, casterOf('wizard', 17, 4));
    for (const phrase of ['Wizard, CL 17, Int +4', '270 ft', '17 targets', 'Fortitude, DC 23', '30 cold', '17 hours'])
      expect(text).toContain(phrase);
    expect(textFor(blasts, casterOf('wizard', 9))).toContain('7d6 electricity + 8d6 fire — 15d6, capped from 18');
  });
});

test.each([
  ['cone', 'inferno', 'maximize', null, 'Level: wizard 11, 2 too high'],
  [
    'cone',
    'inferno thunder-strike spark cramp',
    '',
    null,
    'The level is at least 10, and a wizard’s spells stop at 9.',
  ],
  [null, 'spark flame-jet', '', null, 'Level: druid 2, magus 2, sorcerer/wizard 2\n'],
  ['lesser-selected', 'moderate-cure', '', null, 'Shown for a cleric'],
  ['lesser-selected', 'moderate-cure', '', null, 'Components: V, S, M/DF\n'],
  ['lesser-selected', 'moderate-cure', '', 'cleric', 'Components: V, S, DF\n'],
  ['lesser-selected', 'moderate-cure', '', 'wizard', 'Components: V, S, M\n'],
  [
    'cone',
    'shock-arc wrack',
    '',
    'wizard',
    'Saving throw: Fortitude or Reflex, DC 13 (Shock Arc: half; Wrack: negates)',
  ],
  ['cone', 'lightning-blast frost-fingers', '', null, 'druid: at most 10d6'],
  ['projected', 'torture', '', 'wizard', 'Saving throw: none (Torture: Fortitude on later turns, DC 13)'],
  ['projected', 'fire-blast', '', 'wizard', 'Attack: melee or ranged touch'],
  ['selected', 'corrosive-bolt spark', '', 'wizard', 'Attack: ranged touch'],
  ['selected', 'corrosive-bolt spark', '', 'wizard', 'yes, for some words (Corrosive Bolt: no; Spark: yes)'],
  ['lesser-cone', 'burning-flash', '', 'wizard', 'Attack: none'],
  ['personal', 'fortify', '', 'wizard', 'Saving throw: none\nSpell resistance: no'],
  ['personal', 'borrow-future', '', 'wizard', 'Casting time: 1 immediate action'],
  ['greater-barrier', 'fire-wall', '', 'wizard', 'wall of any shape, 5 ft thick, 100 sq ft'],
  ['selected', 'servitor-i fortify', '', 'wizard', 'The other words affect only what Servitor I summons.'],
  ['selected', 'lock-ward fire-blast', '', 'wizard', 'The other words take effect when someone'],
])('%s %s with "%s" for %s says %j', (target, effects, metamagic, classId, phrase) => {
  expect(textFor(designOf(target, effects, metamagic), casterOf(classId, 9))).toContain(phrase);
});

function expectWhole(design, caster) {
  const card = cardFor(design, caster);
  const reasons = card.rows.map(({ why }) =>
    why()
      .map(({ text }) => text)
      .join(' '),
  );
  expect([textFor(design, caster), ...reasons].join('\n')).not.toMatch(/undefined|NaN|Infinity|\bnull\b|[{}]|\[object/);
  if (card.legal) expect(reasons).not.toContain('');
}

test('every word has a whole card, alone and with each boost', () => {
  for (const { id, boosts = [], levels } of house.effects.values()) {
    for (const word of [id, ...boosts.map((boost) => `${id}+${boost.id}`)]) {
      expectWhole(designOf('selected', word), casterOf(null));
      expectWhole(designOf('selected', word, 'empower maximize extend'), casterOf(Object.keys(levels)[0] as never, 1));
    }
  }
});

test('no design breaks the card, or leaves a line of a legal one without a reason', () => {
  fc.assert(fc.property(fc.oneof(anyDesign, wildDesign), anyCaster, expectWhole), SEEDED);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENGLISH } from '../../i18n/en/language';
import { cardOf } from '../../present/card/card';
import { readingExample } from '../../present/reading-example';
import { readingsDifferText } from '../../present/readings';
import { readingsDiffer, readingsNeeded } from '../../rules/advice/readings';
import { analyze } from '../../rules/analysis/analyze';
import { SPELL_LISTS } from '../../rules/bases/spell-lists';
import type { Design } from '../../rules/design/design';
import { anyDesign, anyReadings, designOf, SEEDED } from '../../rules/design/designs.testing';
import { READING_EXAMPLES } from '../../rules/design/reading-examples';
import type { Analysis } from '../../rules/model';
import { rulesetOf } from '../../rules/rulesets/by-id';
import { type OpenRuling, READING_OF, type Readings } from '../../rules/rulesets/reading-ids';
import { NOBODY, viewpointOf } from '../../rules/viewpoint';
import { linkFor, readSpellLink } from './spell-link';

const at = (readings: Readings, design: Design) => analyze(design, viewpointOf(NOBODY, SPELL_LISTS, readings));
const linkOf = (analysis: Analysis) =>
  linkFor({ design: analysis.spell.design, caster: analysis.caster, readings: readingsNeeded(analysis) }, '');

test.each<[OpenRuling, RegExp, RegExp]>([
  ['R1', /wizard 6/, /wizard 5/],
  ['R2', /level 3/, /wizard 3/],
  ['R3', /25d6 in all/, /15d6 in all/],
  ['R5', /^Saving throw: Will,/, /^Saving throw: Fortitude,/],
  ['R7', /immediate/, /standard action/],
  ['R10', /sq ft/, /10 ft high, 1 ft thick/],
  ['R11', /wizard 6/, /wizard 5/],
  ['O1', /instantaneous/, /Life Leech: 1 hour/],
])('%s changes its example, whose link and note name that reading alone', (ruling, usual, other) => {
  expect(readingExample(ruling, false, SPELL_LISTS, ENGLISH)).toMatch(usual);
  expect(readingExample(ruling, true, SPELL_LISTS, ENGLISH)).toMatch(other);
  const analysis = at(READING_OF, READING_EXAMPLES[ruling]);
  expect(readSpellLink(linkOf(analysis))).toMatchObject({ value: { readings: { [ruling]: READING_OF[ruling] } } });
  expect(linkOf(analysis)).toMatch(/^#\/s\/2\//);
  const notes = cardOf(analysis, ENGLISH).rulings.filter((note) => note.ruling === ruling);
  expect(notes[0]?.text).toMatch(/^Ruling in use/);
});

test('equal readings give one ruleset', () => {
  expect(rulesetOf('house', { R2: 'raise', O1: 'own' })).toBe(rulesetOf('house', { R2: 'raise' }));
  expect(rulesetOf('house', {})).toBe(rulesetOf('house'));
});

test('a spell that depends on no reading has the same link at every table', () => {
  const design = designOf('cone', 'lightning-blast fire-blast');
  expect(linkOf(at(READING_OF, design))).toBe(linkOf(at({}, design)));
  expect(linkOf(at({}, design))).toMatch(/^#\/s\/1\//);
});

test('the readings that a link keeps give the sender’s stat block', () => {
  const block = (analysis: Analysis) => [
    analysis.legal,
    cardOf(analysis, ENGLISH).rows.map(({ value, detail }) => [value, detail]),
  ];
  fc.assert(
    fc.property(
      fc.oneof(anyDesign, fc.constantFrom(...Object.values(READING_EXAMPLES))),
      anyReadings,
      (design, readings) => {
        const sent = at(readings, design);
        const kept = readingsNeeded(sent);
        expect(block(at(kept, design))).toEqual(block(sent));
        expect(readingsDiffer(sent, kept)).toBeNull();
      },
    ),
    { ...SEEDED, numRuns: 200 },
  );
});

test('a difference between two tables is told', () => {
  const told = (ours: Readings, theirs: Readings | undefined, ruling: OpenRuling) =>
    readingsDifferText(at(ours, READING_EXAMPLES[ruling]), theirs, ENGLISH);
  expect(told({ R5: 'harmful-first' }, { R2: 'raise' }, 'R2')).toBe(
    'Level 3 under the sender’s reading of R2, illegal at your table.',
  );
  expect(told({ R1: 'split-three' }, {}, 'R1')).toBe(
    'Level 6 under the sender’s reading of R1, level 5 at your table.',
  );
  expect(told({}, { R5: 'harmful-first' }, 'R5')).toMatch(/R5.*the save/);
  expect(told({ R2: 'raise' }, undefined, 'R2')).toBeNull();
});

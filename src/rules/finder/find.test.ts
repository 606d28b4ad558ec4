import fc from 'fast-check';
import { expect, test } from 'vitest';
import { backfireOf } from '../advice/backfire';
import { analyze } from '../analysis/analyze';
import { damageAmounts, damageRange } from '../casting/totals';
import { CLASSES } from '../classes';
import { RULESET_IDS } from '../design/design';
import { anyReadings, casterOf, designOf, SEEDED } from '../design/designs.testing';
import { holds } from '../design/edits';
import { SOME_HOMEBREW } from '../design/homebrew.testing';
import { wordsKey } from '../design/same-spell';
import { rulesetOf } from '../rulesets/by-id';
import { effectsOf } from '../stat-block/effects';
import { NO_CAMPAIGN, viewpointOf } from '../viewpoint';
import { EDITIONS, SAVE_TYPES } from '../vocabulary';
import { PURPOSES } from '../words/purposes';
import { bruteForce } from './brute-force.testing';
import { find } from './find';
import { FINDER_LIMITS, mostWordsFor, ORDERS } from './query';

const results = (query) => [...find(query)].filter((report) => 'design' in report);
const averageOfAnalysis = (analysis) =>
  damageRange(damageAmounts(effectsOf(analysis, analysis.caster.level).effects)).average;
const sometimes = (...values) => fc.option(fc.constantFrom(...values), { freq: 2, nil: undefined });
const rarely = (...values) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 5 }, fc.constantFrom(...values));

/** Excluding all but a few words, and trying metamagic on one target word, keeps brute force quick. */
const anyQuery = fc
  .tuple(
    fc.constantFrom(...RULESET_IDS),
    fc.constantFrom('wizard', 'cleric', 'druid', 'bard', 'alchemist', 'magus'),
    fc.boolean(),
  )
  .chain(([rules, classId, metamagic]) => {
    const ids = [...rulesetOf(rules).effects.values()].filter(({ levels }) => levels[classId] <= 5).map(({ id }) => id);
    return fc.shuffledSubarray(ids, { minLength: metamagic ? 4 : 10, maxLength: metamagic ? 4 : 10 }).chain((known) =>
      fc.record({
        rules: fc.constant(rules),
        viewpoint: fc
          .tuple(
            fc.integer({ min: 1, max: 20 }),
            fc.constantFrom(...EDITIONS),
            fc.subarray(SOME_HOMEBREW),
            fc.subarray(
              [
                { kind: 'effect', id: known[0] },
                { kind: 'effect', id: known[1] },
                { kind: 'effect', id: 'homebrew:Ash' },
                { kind: 'target', id: 'barrier' },
                { kind: 'feat', id: 'empower' },
              ],
              { maxLength: 2 },
            ),
            anyReadings,
          )
          .map(([level, edition, homebrew, banned, readings]) => ({
            caster: casterOf(classId, level, 0, edition),
            campaign: { ...NO_CAMPAIGN, homebrew, banned, readings },
          })),
        level: fc.integer({ min: 2, max: CLASSES[classId].highestLevel }),
        maxWords: fc.integer({ min: 2, max: mostWordsFor(rules) }),
        target: (metamagic ? fc.constantFrom : rarely)(...rulesetOf(rules).targets.keys()),
        include: rarely([known[0]]),
        exclude: fc.constant([...rulesetOf(rules).effects.keys()].filter((id) => !known.includes(id))),
        purpose: rarely(...PURPOSES),
        school: rarely('evocation', 'transmutation'),
        damage: rarely('none', 'fire', 'cold'),
        save: rarely('none', ...SAVE_TYPES),
        noResistance: rarely(true),
        condition: rarely('staggered'),
        boosts: fc.boolean(),
        metamagic: fc.constant(metamagic),
        order: sometimes(...ORDERS),
        limit: fc.constant(FINDER_LIMITS.results),
      }),
    );
  });

test('the finder returns exactly what brute force does, with the same damage, best first', () => {
  let compared = 0;
  const seen = new Set();
  fc.assert(
    fc.property(anyQuery, (query) => {
      const { campaign } = query.viewpoint;
      const expected = [];
      let hidden = false;
      bruteForce({ ...query, viewpoint: { ...query.viewpoint, campaign: { ...campaign, banned: [] } } }, (analysis) => {
        if (campaign.banned.some((word) => holds(analysis.spell.design, word))) hidden = true;
        else expected.push(`${wordsKey(analysis.spell.design)} ${averageOfAnalysis(analysis)}`);
      });
      const reports = [...find(query)];
      const found = reports.filter((report) => 'design' in report);
      expect(reports.some((report) => report.hiddenByBans)).toBe(hidden);
      for (const kind of ['customTarget', 'customMeta', 'custom'])
        if (JSON.stringify(found).includes(`"${kind}"`)) seen.add(kind);
      if (hidden) seen.add('bans');
      expect(found.map(({ design, damage }) => `${wordsKey(design)} ${damage}`).sort()).toEqual(expected.sort());
      const keys = found.map(({ design, damage }) => {
        const sinks = backfireOf(analyze(design, query.viewpoint)) ? 10_000 : 0;
        return sinks + ({ varied: 0, 'fewest-words': design.effects.length }[query.order] ?? -damage);
      });
      expect(keys).toEqual(keys.toSorted((a, b) => a - b));
      compared += found.length;
    }),
    { ...SEEDED, numRuns: 200, endOnFailure: true },
  );
  expect(compared).toBeGreaterThan(2000);
  expect(seen.size).toBe(4);
});

const WIZARD = {
  rules: 'house',
  viewpoint: viewpointOf(casterOf('wizard', 9)),
  level: 5,
  maxWords: 2,
  limit: FINDER_LIMITS.results,
};

test('it agrees with brute force on a whole class list', () => {
  const expected = [];
  bruteForce(WIZARD, ({ spell }) => expected.push(wordsKey(spell.design)));
  expect(
    results(WIZARD)
      .map(({ design }) => wordsKey(design))
      .sort(),
  ).toEqual(expected.sort());
  expect(expected).toContain(wordsKey(designOf('cone', 'lightning-blast fire-blast')));
});

test('it stops at the limit with the best results, and says so only if there are more', () => {
  const all = results(WIZARD);
  expect(results({ ...WIZARD, limit: 5 })).toEqual(all.slice(0, 5));
  expect([...find({ ...WIZARD, limit: 5 })].at(-1)).toEqual({ stoppedAtLimit: true });
  expect([...find({ ...WIZARD, limit: all.length })].at(-1)).not.toEqual({ stoppedAtLimit: true });
});

test('filling the free room keeps the spell and its level', () => {
  const start = designOf('cone', 'lightning-blast burning-flash');
  const found = results({ ...WIZARD, start, maxWords: 3 });
  expect(found.length).toBeGreaterThan(0);
  for (const { design } of found) {
    expect(design.effects.slice(0, 2)).toEqual(start.effects);
    expect(analyze(design, WIZARD.viewpoint).shown.level).toBe(5);
  }
});

test('where metamagic does not count toward the dice cap, it lowers the damage found', () => {
  const viewpoint = viewpointOf(casterOf('wizard', 20), undefined, { R3: 'before-metamagic' });
  const include = ['lightning-blast', 'fire-blast'];
  const found = results({
    ...WIZARD,
    viewpoint,
    level: 7,
    target: 'cone',
    include,
    maxWords: 3,
    metamagic: true,
    limit: 400,
  });
  expect(new Set(found.map(({ design }) => analyze(design, viewpoint).shown.diceCap.value))).toEqual(new Set([15, 20]));
  for (const { design, damage } of found) expect(damage).toBe(averageOfAnalysis(analyze(design, viewpoint)));
});

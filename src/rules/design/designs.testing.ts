import fc from 'fast-check';
import { ANY_CASTER, type Caster } from '../character/caster';
import type { Ruleset } from '../model';
import { house } from '../rulesets/house';
import { official } from '../rulesets/official';
import { OPEN_RULINGS, READING_OF, type Readings } from '../rulesets/reading-ids';
import { CLASS_IDS, EDITIONS, SAVE_TYPES } from '../vocabulary';
import { META_WORDS } from '../words/meta-words';
import { targetForms } from '../words/targets';
import { DESIGN_LIMITS, type Design, EMPTY_DESIGN } from './design';
import { withMeta } from './edits';

export const SEEDED = { seed: 35, numRuns: 300 };

const effectOf = (ruleset: Ruleset) =>
  fc
    .constantFrom(...ruleset.effects.values())
    .chain((word) =>
      fc
        .subarray((word.boosts ?? []).map(({ id }) => id))
        .map((boosts) => (boosts.length ? { word: word.id, boosts } : { word: word.id })),
    );

const effect = effectOf(house);

const feat = fc
  .constantFrom(...house.feats.values())
  .chain(({ id, levels, maxLevels }) =>
    maxLevels
      ? fc.integer({ min: levels, max: maxLevels }).map((chosen) => ({ feat: id, levels: chosen }))
      : fc.constant({ feat: id }),
  );

/** Designs of known words, legal or not. */
export const anyDesign: fc.Arbitrary<Design> = fc.record(
  {
    rules: fc.constant('house' as const),
    target: fc.option(fc.constantFrom(...house.targets.keys()), { freq: 12 }),
    effects: fc.oneof(fc.array(effect, { minLength: 1, maxLength: 2 }), fc.array(effect, { maxLength: 6 })),
    metamagic: fc.oneof(fc.constant([]), fc.array(feat, { maxLength: 3 })),
    save: fc.constantFrom(...SAVE_TYPES),
  },
  { requiredKeys: ['rules', 'target', 'effects', 'metamagic'], noNullPrototype: true },
);

const strangeId = fc.constantFrom('constructor', '__proto__', 'toString', 'no-such-word', '');

const strangeEffect = fc.record(
  {
    word: fc.oneof(strangeId, fc.constantFrom('burning-flash', 'fire-blast', 'negation', 'borrow-future')),
    boosts: fc.array(fc.oneof(strangeId, fc.constantFrom('d6', 'selected')), { maxLength: 3 }),
    dice: fc.nat(40),
  },
  { requiredKeys: ['word'], noNullPrototype: true },
);

/** Designs up to the limits of size, with unknown ids and repeats. */
export const wildDesign: fc.Arbitrary<Design> = fc.record(
  {
    rules: fc.constant('house' as const),
    target: fc.option(fc.oneof(strangeId, fc.constantFrom(...house.targets.keys()))),
    effects: fc.oneof(
      fc.array(fc.oneof(effect, strangeEffect), { maxLength: 5 }),
      fc.array(fc.oneof(effect, strangeEffect), { minLength: 35, maxLength: DESIGN_LIMITS.effects }),
    ),
    metamagic: fc.array(
      fc.oneof(
        feat,
        strangeId.map((id) => ({ feat: id })),
      ),
      { maxLength: DESIGN_LIMITS.metamagic },
    ),
  },
  { noNullPrototype: true },
);

export const anyCaster: fc.Arbitrary<Caster> = fc.record(
  {
    class: fc.option(fc.constantFrom(...CLASS_IDS), { freq: 2 }),
    level: fc.integer({ min: 1, max: 40 }),
    modifier: fc.integer({ min: -5, max: 30 }),
    edition: fc.constantFrom(...EDITIONS),
  },
  { noNullPrototype: true },
);

/** A design in short: `designOf('cone', 'burning-flash+d6 spark', 'heighten+2')`. */
export function designOf(target: string | null, effects: string, metamagic = ''): Design {
  const split = (list: string) =>
    list
      .split(' ')
      .filter(Boolean)
      .map((item) => item.split('+'));
  return {
    ...EMPTY_DESIGN,
    target,
    effects: split(effects).map(([word, ...boosts]) => (boosts.length ? { word, boosts } : { word })),
    metamagic: split(metamagic).map(([feat, levels]) => (levels ? { feat, levels: Number(levels) } : { feat })),
  };
}

export function casterOf(
  classId: Caster['class'],
  level = 20,
  modifier = 0,
  edition: Caster['edition'] = '3.5',
): Caster {
  return { ...ANY_CASTER, class: classId, level, modifier, edition };
}

/** An official design in short: `officialOf('burst+2', 'fire-blast', 'quiet')`. */
export function officialOf(target: string, effects: string, meta = '', metamagic = ''): Design {
  const [id = null, boost] = target.split('+');
  return withMeta(
    { ...designOf(id, effects, metamagic), rules: 'official', ...(boost && { targetBoost: Number(boost) }) },
    meta.split(' ').filter(Boolean),
  );
}

export const anyOfficialDesign: fc.Arbitrary<Design> = fc
  .tuple(
    fc.constantFrom(...[...official.targets.values()].flatMap(targetForms)),
    fc.array(effectOf(official), { minLength: 1, maxLength: 4 }),
    fc.subarray(
      META_WORDS.flatMap(({ id }) => (id === 'boost' ? [] : id)),
      { maxLength: 3 },
    ),
    fc.array(feat, { maxLength: 1 }),
  )
  .map(([{ id, boost }, effects, meta, metamagic]) =>
    withMeta({ rules: 'official', target: id, ...(boost && { targetBoost: boost }), effects, metamagic }, meta),
  );

export const anyReadings: fc.Arbitrary<Readings> = fc
  .subarray(OPEN_RULINGS)
  .map((rulings) => Object.fromEntries(rulings.map((ruling) => [ruling, READING_OF[ruling]])));

import type { Caster } from '../character/caster';
import type { Design, RulesetId } from '../design/design';
import { EMPTY_DESIGN } from '../design/design';
import type { Ruleset } from '../model';
import type { CasterChoice } from '../viewpoint';
import { house } from './house';
import { official } from './official';
import { ordinaryBeside } from './ordinary';
import type { Readings } from './reading-ids';
import { READINGS } from './readings';

const RULESETS: Record<RulesetId, Ruleset> = { house, official };

const BY_RULINGS = new Map<string, Ruleset>();
/** Every analysis asks, so a campaign's readings are known by identity before they are looked into. */
const BY_READINGS: Record<RulesetId, WeakMap<Readings, Ruleset>> = { house: new WeakMap(), official: new WeakMap() };

function underReadings(id: RulesetId, readings: Readings): Ruleset {
  const chosen = READINGS[id].filter(([ruling]) => readings[ruling]);
  const key = [id, ...chosen.map(([ruling]) => ruling)].join();
  const ruleset =
    BY_RULINGS.get(key) ??
    chosen.reduce(
      (before, [ruling, read]) => ({ ...read(before), readings: { ...before.readings, [ruling]: readings[ruling] } }),
      RULESETS[id],
    );
  BY_RULINGS.set(key, ruleset);
  BY_READINGS[id].set(readings, ruleset);
  return ruleset;
}

/** Equal readings give the same value. Leave them out only to look up names and ids, which no reading changes. */
export function rulesetOf(id: RulesetId, readings?: Readings): Ruleset {
  return readings ? (BY_READINGS[id].get(readings) ?? underReadings(id, readings)) : RULESETS[id];
}

const ORDINARY: Record<RulesetId, Ruleset> = { house: ordinaryBeside(house), official: ordinaryBeside(official) };

export const rulesetOfDesign = ({ rules, ordinary }: Design, readings: Readings): Ruleset =>
  ordinary ? ORDINARY[rules] : rulesetOf(rules, readings);

/** A caster who names no edition plays the one that these rules were written for. */
export function casterUnder(caster: CasterChoice, rules: RulesetId): Caster {
  if (caster.edition) return caster as Caster;
  const { edition } = RULESETS[rules];
  // Every analysis starts here, and a spread that adds a field would nearly double its time.
  return caster.class
    ? { ...caster, edition }
    : { class: null, level: caster.level, modifier: caster.modifier, edition };
}

/** The rules that a caster learns and casts by. */
export const rulesetFor = ({ rules = EMPTY_DESIGN.rules }: CasterChoice): Ruleset => RULESETS[rules];

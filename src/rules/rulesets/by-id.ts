import type { Caster } from '../character/caster';
import type { Design, RulesetId } from '../design/design';
import { EMPTY_DESIGN } from '../design/design';
import type { Ruleset } from '../model';
import type { CasterChoice } from '../viewpoint';
import { house } from './house';
import { official } from './official';
import { ordinaryBeside } from './ordinary';

const RULESETS: Record<RulesetId, Ruleset> = { house, official };

export function rulesetOf(id: RulesetId): Ruleset {
  return RULESETS[id];
}

const ORDINARY: Record<RulesetId, Ruleset> = { house: ordinaryBeside(house), official: ordinaryBeside(official) };

export const rulesetOfDesign = ({ rules, ordinary }: Design): Ruleset => (ordinary ? ORDINARY : RULESETS)[rules];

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

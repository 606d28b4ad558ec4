import type { Caster, RulesetId } from '../design/design';
import type { Ruleset } from '../model';
import type { CasterChoice } from '../viewpoint';
import { house } from './house';
import { official } from './official';

const RULESETS: Record<RulesetId, Ruleset> = { house, official };

export function rulesetOf(id: RulesetId): Ruleset {
  return RULESETS[id];
}

/** A caster who names no edition plays the one that these rules were written for. */
export const casterUnder = (caster: CasterChoice, rules: RulesetId): Caster => ({
  ...caster,
  edition: caster.edition ?? RULESETS[rules].edition,
});

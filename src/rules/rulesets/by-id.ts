import type { Caster, RulesetId } from '../design/design';
import { ANY_CASTER } from '../design/design';
import { house } from './house';
import { official } from './official';
import type { Ruleset } from './ruleset';

const RULESETS: Record<RulesetId, Ruleset> = { house, official };

export function rulesetOf(id: RulesetId): Ruleset {
  return RULESETS[id];
}

/** Whom a design is judged for when it comes with no caster. */
export const anyCasterFor = (id: RulesetId): Caster => ({ ...ANY_CASTER, edition: RULESETS[id].edition });

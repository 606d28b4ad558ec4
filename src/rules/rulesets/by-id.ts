import type { RulesetId } from '../design';
import { house } from './house';
import type { Ruleset } from './ruleset';

const RULESETS: Record<RulesetId, Ruleset> = { house };

export function rulesetOf(id: RulesetId): Ruleset {
  return RULESETS[id];
}

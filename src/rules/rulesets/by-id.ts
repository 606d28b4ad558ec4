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
export function casterUnder(caster: CasterChoice, rules: RulesetId): Caster {
  // Every analysis starts here, and a spread that adds a field would nearly double its time.
  const { class: id, level, modifier, edition = RULESETS[rules].edition, custom } = caster;
  const filled: Caster = { class: id, level, modifier, edition };
  if (custom) filled.custom = custom;
  return filled;
}

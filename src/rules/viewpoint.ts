import type { WordRef } from './analysis/notes';
import type { SpellLists } from './bases/base-spell';
import type { Caster } from './character/caster';
import type { RulesetId } from './design/design';
import type { HomebrewEntry } from './design/homebrew';
import type { Readings } from './rulesets/reading-ids';
import type { Edition } from './vocabulary';

/** A caster as she is stored or sent. Without an edition, she plays the one that the spell's rules were written for. */
export type CasterChoice = Omit<Caster, 'edition'> & { edition?: Edition };

export interface CampaignRules {
  /** The stored campaign that they come from. A link’s rules have none. */
  id?: string;
  /** What the table expects: the defaults for what is new, and a warning for what differs. */
  rules?: RulesetId;
  edition?: Edition;
  readings: Readings;
  banned: readonly WordRef[];
  homebrew: readonly HomebrewEntry[];
}

/** Who casts, and at which table. Every screen and the command line judge a design from one of these. */
export interface Viewpoint {
  caster: CasterChoice;
  campaign: CampaignRules;
  /** The words that she has listed as known. */
  known?: readonly WordRef[];
  /** The published spells. Without them, a published base is an unknown word. */
  spells?: SpellLists;
}

/** Whom a design is judged for when it comes with no caster. */
export const NOBODY: CasterChoice = { class: null, level: 20, modifier: 0 };

export const NO_CAMPAIGN: CampaignRules = { readings: {}, banned: [], homebrew: [] };

export const viewpointOf = (caster: CasterChoice = NOBODY, spells?: SpellLists, readings?: Readings): Viewpoint => ({
  caster,
  campaign: readings ? { ...NO_CAMPAIGN, readings } : NO_CAMPAIGN,
  spells,
});

/** A caster who has named no edition plays her table's. */
export const atTable = (caster: CasterChoice, { edition }: { edition?: Edition }): CasterChoice =>
  edition && !caster.edition ? { ...caster, edition } : caster;

/** Without a class, her level is only a default, and nothing that is shown may lean on it. */
export const chosenLevel = (caster: CasterChoice): number | null =>
  caster.class && !caster.levelUnknown ? caster.level : null;

/** Somebody's real caster, rather than a class that was named beside a spell and filled out with defaults. */
export const isWholeCaster = ({ class: classId, level, modifier, classLevel, feats }: CasterChoice) =>
  classId !== null && (level !== NOBODY.level || modifier !== NOBODY.modifier || Boolean(classLevel ?? feats));

import type { PublishedSpell, SpellLists } from './base-spell';
import srd from './spells-3.5.json';
import coreRulebook from './spells-pathfinder.json';

// JSON widens the vocabulary to plain strings; a test holds the files to it.
const listOf = (spells: unknown) => new Map((spells as PublishedSpell[]).map((spell) => [spell.id, spell]));

/** Large: the app imports this module only when a design has a base. */
export const SPELL_LISTS: SpellLists = { '3.5': listOf(srd), pathfinder: listOf(coreRulebook) };

import type { TypedOptions } from '../formats/typed/typed-name';
import { useDraft } from './draft';
import { useSettings } from './settings';
import { loadSpellLists } from './spell-lists';

/** How the user's settings read a text that names no rules or edition. */
export const readingOptions = async (
  text: string,
  rules = useDraft.getState().design.rules,
): Promise<TypedOptions> => ({
  rules,
  edition: useSettings.getState().caster.edition,
  spells: /base|基底/i.test(text) ? await loadSpellLists() : undefined,
});

import type { TypedOptions } from '../formats/typed/typed-name';
import { readingText } from '../i18n/en/reading';
import { useDraft } from './draft';
import { languagesFor } from './language';
import { useSettings } from './settings';
import { loadSpellLists } from './spell-lists';

/** How the user's settings read a text that names no rules or edition. */
export async function readingOptions(text: string, rules = useDraft.getState().design.rules): Promise<TypedOptions> {
  const languages = await languagesFor(text);
  const lowered = text.toLowerCase();
  const mayHaveBase = languages.some((language) =>
    language.text(readingText).typed.base.some((keyword) => lowered.includes(keyword)),
  );
  return {
    rules,
    languages,
    edition: useSettings.getState().caster.edition,
    spells: mayHaveBase ? await loadSpellLists() : undefined,
  };
}

import type { TypedOptions } from '../formats/typed/typed-name';
import { readingText } from '../i18n/en/reading';
import { casterUnder } from '../rules/rulesets/by-id';
import { languagesFor } from './language';
import { loadSpellLists } from './spell-lists';
import { recordsOf } from './storage/records';
import { campaignInUse } from './tab/campaign';
import { characterInUse, oneOf } from './tab/character';
import { currentDesign } from './tab/draft';

/** How the tab reads a text that names no rules or edition. */
export async function readingOptions(
  text: string,
  rules = currentDesign().rules,
  campaignId = campaignInUse().id,
): Promise<TypedOptions> {
  const languages = await languagesFor(text);
  const lowered = text.toLowerCase();
  const mayHaveBase = languages.some((language) =>
    language.text(readingText).typed.base.some((keyword) => lowered.includes(keyword)),
  );
  return {
    rules,
    languages,
    homebrew: recordsOf('homebrew').filter(({ campaign }) => campaign === campaignId),
    edition: oneOf(recordsOf('campaigns'), campaignId).edition ?? casterUnder(characterInUse().caster, rules).edition,
    spells: mayHaveBase ? await loadSpellLists() : undefined,
  };
}

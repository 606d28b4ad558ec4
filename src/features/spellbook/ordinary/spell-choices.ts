import { ENGLISH } from '../../../i18n/en/language';
import type { Language } from '../../../i18n/language';
import { readerFirst } from '../../../i18n/languages';
import { fold } from '../../../present/words/fold';
import { searchEntries } from '../../../present/words/search-entries';
import { spellEntry } from '../../../present/words/spell-entry';
import type { SpellLists } from '../../../rules/bases/base-spell';
import type { Caster } from '../../../rules/character/caster';
import { EDITIONS } from '../../../rules/vocabulary';
/** Her edition's spells and those that only the other has, by level and name. Those off her list need a search. */
export function spellChoices(lists: SpellLists, { edition, class: classId }: Caster, language: Language) {
  const { compare } = new Intl.Collator(language.id);
  return EDITIONS.flatMap((from) =>
    [...lists[from].values()]
      .filter(({ id }) => from === edition || !lists[edition].has(id))
      .map((lines) => {
        const entry = spellEntry({ spell: lines.id, edition: from }, lines, classId, language);
        return { ...entry, edition: from, offEdition: from !== edition || entry.level === undefined };
      }),
  ).sort((a, b) => (a.level ?? 0) - (b.level ?? 0) || compare(a.name, b.name));
}

export type SpellChoice = ReturnType<typeof spellChoices>[number];

/** Her own list comes first, unless the query is another spell's whole name. */
export function searchChoices(choices: SpellChoice[], query: string, language: Language): SpellChoice[] {
  const place = ({ name, offEdition }: SpellChoice) => (fold(name) === fold(query.trim()) ? -1 : Number(offEdition));
  return searchEntries(choices, query, readerFirst(language, [ENGLISH])).sort((a, b) => place(a) - place(b));
}

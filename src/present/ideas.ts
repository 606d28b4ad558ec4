import { ideaText } from '../i18n/en/ideas';
import type { Language } from '../i18n/language';
import type { WishPart } from '../rules/ideas/notions';
import type { Suggestion, Unmet } from '../rules/ideas/suggest';
import { baseName } from './base-name';
import { capitalized, namesIn } from './names';
import { summaryOf } from './summary';
import { wordsTitle } from './titles';
import { descriptionOf, effectEntry } from './words/descriptions';

export function suggestionLines({ analysis, missing, nearly }: Suggestion, language: Language) {
  const t = language.text(ideaText);
  const n = namesIn(language);
  const quoted = (parts: WishPart[]) => n.and(parts.map(({ text }) => t.quoted(text)));
  const { design, parts, target } = analysis.spell;
  const gists = parts.flatMap(({ word }, i) =>
    i === 0 && design.base ? baseName(design.base, language) : (effectEntry(word, language)?.gist ?? []),
  );
  // The figures give an area's size, but not how many creatures are picked.
  const whom =
    design.target && target?.family === 'selected' && !target.boost && descriptionOf('targets', target, language).gist;
  return {
    title: wordsTitle(design, language),
    does: capitalized([gists.join(' + '), whom].filter(Boolean).join(' · ')),
    figures: summaryOf(analysis, language),
    shortfall: [missing.length && t.missing(quoted(missing)), nearly.length && t.nearly(quoted(nearly))]
      .filter(Boolean)
      .join(' · '),
  };
}

/** What could not be met and why, and what was not understood. */
export function wishNotes(found: boolean, unmet: Unmet[], unread: string[], language: Language): string[] {
  const t = language.text(ideaText);
  if (!found && unmet.length === 0) return [t.nothing];
  return [
    ...(found ? [] : [t.noneCastable]),
    ...unmet.map(({ part, why }) => t.unmet[why](t.quoted(part.text))),
    ...(unread.length > 0 ? [t.unread(unread.join(namesIn(language).comma))] : []),
  ];
}

import { termText } from '../i18n/en/terms';
import type { Language } from '../i18n/language';
import type { WordRef } from '../rules/analysis/notes';
import { HOMEBREW } from '../rules/design/homebrew';
import type { ClassId } from '../rules/vocabulary';
import { boostName, effectName, featName, homebrewName, metaName, targetName } from './spell-name';

type Terms = typeof termText.english;

/** What a message needs in order to name things in its own language. */
export interface Names extends Terms {
  effect(id: string): string;
  target(id: string): string;
  feat(id: string): string;
  meta(id: string): string;
  word(word: WordRef): string;
  boost(word: string, id: string): string;
  /** A homebrew class goes by its own name, marked. */
  casterClass(casterClass: { id: ClassId; name?: string }): string;
  and(items: string[]): string;
  or(items: string[]): string;
}

const NAMES = new WeakMap<Language, Names>();

export function namesIn(language: Language): Names {
  const names = NAMES.get(language) ?? gatherNames(language);
  NAMES.set(language, names);
  return names;
}

function gatherNames(language: Language): Names {
  const effect = (id: string) => effectName(id, language);
  const target = (id: string) => targetName(id, language);
  const feat = (id: string) => featName(id, language);
  const meta = (id: string) => metaName(id, language);
  const conjunction = new Intl.ListFormat(language.id, { type: 'conjunction' });
  const disjunction = new Intl.ListFormat(language.id, { type: 'disjunction' });
  return {
    ...language.text(termText),
    effect,
    target,
    feat,
    meta,
    word: ({ kind, id }: WordRef) => ({ effect, target, feat, meta })[kind](id),
    boost: (word: string, id: string) => boostName(word, id, language),
    casterClass: ({ id, name }) =>
      name === undefined ? language.text(termText).classes[id] : homebrewName(HOMEBREW + name, language),
    and: (items: string[]) => conjunction.format(items),
    or: (items: string[]) => disjunction.format(items),
  };
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** Sets a name that is lower case in running text at the head of a label. */
export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

import type { Language, LanguageId } from './language';
import { LANGUAGE_IDS } from './language';

const fetched = new Set<Language>();
let wantsSpellNames = false;

async function ready(language: Language): Promise<Language> {
  fetched.add(language);
  if (wantsSpellNames) await language.spellNames?.load();
  return language;
}

/** Gives the published spells' names to the languages loaded so far, and to any that are loaded later. */
export async function loadSpellNames(): Promise<void> {
  wantsSpellNames = true;
  await Promise.all([...fetched].map(ready));
}

interface LanguageSource {
  /** Its own name, so that a reader finds hers in any other. */
  name: string;
  load(): Promise<Language>;
  /** Only the sections that the page of a spell's link shows. */
  loadForLink(): Promise<Language>;
}

const loadEnglish = async () => (await import('./en/language')).ENGLISH;

export const LANGUAGES: Record<LanguageId, LanguageSource> = {
  en: { name: 'English', load: loadEnglish, loadForLink: loadEnglish },
  zh: {
    name: '简体中文',
    load: async () => ready((await import('./zh/language')).CHINESE),
    loadForLink: async () => ready((await import('./zh/link-language')).LINK_CHINESE),
  },
  ja: {
    name: '日本語',
    load: async () => ready((await import('./ja/language')).JAPANESE),
    loadForLink: async () => ready((await import('./ja/link-language')).LINK_JAPANESE),
  },
};

export const loadAllLanguages = () => Promise.all(LANGUAGE_IDS.map((id) => LANGUAGES[id].load()));

/** The first of the browser's preferences that we speak. */
export const languageFor = (tags: readonly string[]): LanguageId =>
  tags.flatMap((tag) => LANGUAGE_IDS.filter((id) => id === tag.toLowerCase().split('-')[0]))[0] ?? 'en';

export const readerFirst = (reader: Language, languages: readonly Language[]) => [
  reader,
  ...languages.filter(({ id }) => id !== reader.id),
];

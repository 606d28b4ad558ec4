import type { LinkSections } from './link-sections';
import type { Sections } from './sections';

export const LANGUAGE_IDS = ['en', 'zh', 'ja'] as const;
export type LanguageId = (typeof LANGUAGE_IDS)[number];

/** Messages are split into sections so that each screen's English loads with the screen. */
export interface Section<Id extends keyof Sections> {
  id: Id;
  /** The link's sections have none, as every language brings them along. */
  english?: Sections[Id];
}

/** The published spells' names are many, so they are fetched only along with the spells. */
interface SpellNames {
  load(): Promise<void>;
  /** The commonest first. None until they are loaded. */
  of(id: string): readonly string[];
}

export interface Language {
  id: LanguageId;
  /** For the page's `lang`, which picks the shapes of Han characters. */
  tag: string;
  /** Without these, published spells go by their English names. */
  spellNames?: SpellNames;
  text<Id extends keyof Sections>(section: Section<Id>): Sections[Id];
  /** Writes variant letters, such as Traditional characters, as the language's own, one for one. */
  fold?(text: string): string;
  /** Whether a search term spells a part of a name by its sound. */
  soundsLike?(name: string, term: string): boolean;
}

export const textFrom =
  (sections: LinkSections & Partial<Sections>): Language['text'] =>
  <Id extends keyof Sections>({ id, english }: Section<Id>) =>
    (sections[id] ?? english) as Sections[Id];

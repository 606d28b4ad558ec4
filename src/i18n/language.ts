import type { Sections } from './sections';

/** Messages are split into sections so that each screen's English loads with the screen. */
export interface Section<Id extends keyof Sections> {
  id: Id;
  english: Sections[Id];
}

export interface Language {
  id: 'en';
  text<Id extends keyof Sections>(section: Section<Id>): Sections[Id];
}

export const ENGLISH: Language = { id: 'en', text: (section) => section.english };

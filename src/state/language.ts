import { ENGLISH, type Language, type Section } from '../i18n/language';
import { type Names, namesIn } from '../i18n/names';
import type { Sections } from '../i18n/sections';

export const useLanguage = (): Language => ENGLISH;

export const useText = <Id extends keyof Sections>(section: Section<Id>): Sections[Id] => useLanguage().text(section);

export const useNames = (): Names => namesIn(useLanguage());

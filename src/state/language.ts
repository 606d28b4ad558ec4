import { useEffect } from 'react';
import { create } from 'zustand';
import { shellText } from '../i18n/en/shell';
import type { Language, Section } from '../i18n/language';
import { ENGLISH, LANGUAGE_IDS } from '../i18n/language';
import { LANGUAGES, languageFor, loadAllLanguages, readerFirst } from '../i18n/languages';
import type { Names } from '../i18n/messages';
import { hasUnspaced } from '../i18n/scripts';
import type { Sections } from '../i18n/sections';
import { namesIn } from '../present/names';
import { readableByReact } from './readable-by-react';
import { useSettings } from './settings';
import { showToast } from './tab/toast';

interface Languages {
  current: Language;
  /** All that have been loaded, with the current one first. */
  loaded: Language[];
}

const useLanguages = create<Languages>(() => ({ current: ENGLISH, loaded: [ENGLISH] }));

const wantedLanguage = () => useSettings.getState().language ?? languageFor(navigator.languages);

function sayLoadFailed() {
  showToast({ text: useLanguages.getState().current.text(shellText).languageFailed, tone: 'bad' });
}

async function switchLanguage(): Promise<void> {
  const current = await LANGUAGES[wantedLanguage()].load().catch(sayLoadFailed);
  // Another may have been chosen while this one was on its way.
  if (current?.id !== wantedLanguage()) return;
  document.documentElement.lang = current.tag;
  useLanguages.setState(({ loaded }) => ({ current, loaded: readerFirst(current, loaded) }));
}

/** Loads as much of her language as the page of a spell's link shows. */
export async function startLinkLanguage(): Promise<void> {
  // A failure is told by `followLanguage`, which comes next.
  const current = await LANGUAGES[wantedLanguage()].loadForLink().catch(() => ENGLISH);
  document.documentElement.lang = current.tag;
  useLanguages.setState({ current });
}

let following: Promise<void> | undefined;

/** Loads the whole language of the settings, or else the browser's, and follows either from then on. */
export function followLanguage(): Promise<void> {
  if (following) return following;
  useSettings.subscribe((now, before) => now.language !== before.language && switchLanguage());
  addEventListener('languagechange', switchLanguage);
  following = readableByReact(switchLanguage());
  return following;
}

/** The languages that a text may be written in. The others are fetched only when it holds their letters. */
export async function languagesFor(text: string): Promise<Language[]> {
  if (useLanguages.getState().loaded.length < LANGUAGE_IDS.length && hasUnspaced(text)) {
    const all = await loadAllLanguages().catch(sayLoadFailed);
    if (all) useLanguages.setState(({ current }) => ({ loaded: readerFirst(current, all) }));
  }
  return useLanguages.getState().loaded;
}

export function useLanguagesFor(text: string): Language[] {
  useEffect(() => void languagesFor(text), [text]);
  return useLanguages(({ loaded }) => loaded);
}

export const currentLanguage = (): Language => useLanguages.getState().current;

export const useLanguage = (): Language => useLanguages(({ current }) => current);

export const useText = <Id extends keyof Sections>(section: Section<Id>): Sections[Id] => useLanguage().text(section);

export const useNames = (): Names => namesIn(useLanguage());

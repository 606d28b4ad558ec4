import { useSyncExternalStore } from 'react';
import { browserStorage } from './storage/web-storage';

/** When she last made a backup, put off the reminder of one, and dismissed the warning that storage may be deleted. */
type Occasion = 'backed-up' | 'reminded' | 'warned';

const CHANGED = 'wordspell:backup-dates';
const keyOf = (occasion: Occasion) => `wordspell.${occasion}`;
/** Dates that the browser would not store still hold for this visit. */
const unstored = new Map<Occasion, number>();

/** In milliseconds since 1970, or 0 for never. */
export const dateOf = (occasion: Occasion): number =>
  unstored.get(occasion) ?? (Number(browserStorage.get(keyOf(occasion))) || 0);

export function setDate(occasion: Occasion, date: number): void {
  if (browserStorage.set(keyOf(occasion), `${date}`)) unstored.delete(occasion);
  else unstored.set(occasion, date);
  dispatchEvent(new Event(CHANGED));
}

function subscribe(onChange: () => void) {
  const listening = new AbortController();
  for (const type of [CHANGED, 'storage']) addEventListener(type, onChange, { signal: listening.signal });
  return () => listening.abort();
}

export const useDate = (occasion: Occasion) => useSyncExternalStore(subscribe, () => dateOf(occasion));

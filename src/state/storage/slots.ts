import type { Slots } from '../../formats/slot-formats';
import { SLOT_VERSIONS } from '../../formats/slot-versions';
import { reportTrouble } from '../storage-trouble';

const SAVE_DELAY_MS = 100;

interface Store<T> {
  setState(value: T, replace: true): void;
  subscribe(listener: (value: T) => void): unknown;
}

function storedText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    // A blocked store is reported when there is something to save.
    return null;
  }
}

/** Whether an earlier visit stored anything, so that a first one need not load the database. */
export const hasVisited = () => storedText('wordspell.database') !== null;

export function markVisited(): void {
  try {
    localStorage.setItem('wordspell.database', '1');
  } catch {
    // The database is then opened by the first screen that needs it.
  }
}

/**
 * Fills a store from localStorage, saves each change, and takes over those of other tabs. An entry that cannot be read
 * is left untouched, and a spare key is used beside it.
 */
export async function keepInStep<Name extends keyof Slots>(name: Name, store: Store<Slots[Name]>): Promise<void> {
  let key = `wordspell.${name}`;
  let loading = false;
  let unsaved: Slots[Name] | null = null;

  async function load(): Promise<void> {
    if (storedText(key) === null) return;
    const { readSlot } = await import('../../formats/slot-formats');
    const reading = readSlot(name, storedText(key) ?? '');
    if (!reading.ok) {
      reportTrouble(reading.failure.code === 'too-new' ? 'too-new' : 'damaged');
      key += '.spare';
      return load();
    }
    loading = true;
    store.setState(reading.value, true);
    loading = false;
  }

  function flush() {
    try {
      if (unsaved) localStorage.setItem(key, JSON.stringify({ version: SLOT_VERSIONS[name], ...unsaved }));
    } catch {
      reportTrouble('unsaved');
    }
    unsaved = null;
  }

  await load();
  // Saving waits until the change is on the screen, or the page is left.
  store.subscribe((value) => {
    unsaved = loading ? null : value;
    setTimeout(flush, SAVE_DELAY_MS);
  });
  addEventListener('pagehide', flush);
  addEventListener('storage', (event) => event.key === key && load());
}

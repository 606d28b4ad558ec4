import { create } from 'zustand';
import { type Format, readVersioned, writeVersioned } from '../formats/versioned';

export type StorageTrouble = 'unsaved' | 'damaged' | 'too-new';

/** What the user must be told about the browser's storage. */
export const useStorageTrouble = create<{ trouble: StorageTrouble | null }>(() => ({ trouble: null }));

const report = (trouble: StorageTrouble) => useStorageTrouble.setState({ trouble });

export interface Slot<T> {
  initial: T | null;
  save(value: T): void;
  /** Calls back when another tab saves. */
  watch(changed: (value: T) => void): void;
}

function parse<T>(format: Format<T>, text: string) {
  try {
    return readVersioned(format, JSON.parse(text));
  } catch {
    return readVersioned(format, null);
  }
}

function storedText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    // A blocked store is reported when there is something to save.
    return null;
  }
}

/** A small value in localStorage. An entry that cannot be read is left untouched, and a spare key is used beside it. */
export function openSlot<T extends object>(name: string, format: Format<T>): Slot<T> {
  let key = `wordspell.${name}`;
  const load = (): T | null => {
    const text = storedText(key);
    if (text === null) return null;
    const reading = parse(format, text);
    if (reading.ok) return reading.value;
    report(reading.failure.code === 'too-new' ? 'too-new' : 'damaged');
    key += '.spare';
    return load();
  };
  return {
    initial: load(),
    save(value) {
      try {
        localStorage.setItem(key, JSON.stringify(writeVersioned(format, value)));
      } catch {
        report('unsaved');
      }
    },
    watch(changed) {
      addEventListener('storage', (event) => {
        const value = event.key === key ? load() : null;
        if (value) changed(value);
      });
    },
  };
}

const SAVE_DELAY_MS = 100;

interface Store<T> {
  setState(value: T): void;
  subscribe(listener: (value: T) => void): unknown;
}

/** Saves each change, and takes over those of other tabs. */
export function keepInStep<T>(store: Store<T>, slot: Slot<T>): void {
  let fromOtherTab = false;
  let unsaved: T | null = null;
  const flush = () => {
    if (unsaved) slot.save(unsaved);
    unsaved = null;
  };
  // Saving waits until the change is on the screen, or the page is left.
  store.subscribe((value) => {
    unsaved = fromOtherTab ? null : value;
    setTimeout(flush, SAVE_DELAY_MS);
  });
  addEventListener('pagehide', flush);
  slot.watch((value) => {
    fromOtherTab = true;
    store.setState(value);
    fromOtherTab = false;
  });
}

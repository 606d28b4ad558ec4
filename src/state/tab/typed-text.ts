import { useCallback } from 'react';
import { create } from 'zustand';
import { tabStorage } from '../storage/web-storage';

const PREFIX = 'wordspell.typed.';

/** Text that was typed and not handed in yet, by field. It outlives its screen, and a reload. */
const useTexts = create<Record<string, string>>(() => ({}));

export const typedText = (field: string) => useTexts.getState()[field] ?? '';
export const setTypedText = (field: string, text: string) => useTexts.setState({ [field]: text });

export function useTypedText(field: string): [string, (text: string) => void] {
  return [useTexts((texts) => texts[field] ?? ''), useCallback((text: string) => setTypedText(field, text), [field])];
}

/** Answers whether all of it was kept. */
const save = () =>
  Object.entries(useTexts.getState())
    .map(([field, text]) => tabStorage.set(PREFIX + field, text || null) || !text)
    .every(Boolean);

export function keepTypedText(): void {
  for (const key of tabStorage.keys(PREFIX) ?? []) setTypedText(key.slice(PREFIX.length), tabStorage.get(key) ?? '');
  // A paste can be larger than the session holds. The browser then asks before the page goes.
  window.addEventListener('beforeunload', (event) => save() || event.preventDefault());
  // A phone may discard a hidden page without a word.
  window.addEventListener('visibilitychange', save);
}

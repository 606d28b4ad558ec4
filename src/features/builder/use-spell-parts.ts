import { useEffect } from 'react';
import { create } from 'zustand';

type SpellParts = typeof import('./spell-parts');

// A store rather than `lazy`, which suspends once even for a module that is already there.
const useLoaded = create<{ parts?: SpellParts; failure?: unknown }>(() => ({}));

export const loadSpellParts = () =>
  import('./spell-parts').then(
    (parts) => useLoaded.setState({ parts }),
    (failure) => useLoaded.setState({ failure }),
  );

export function useSpellParts(): SpellParts | undefined {
  const { parts, failure } = useLoaded();
  if (failure && !parts) throw failure;
  return parts;
}

/** Fetches them at the first sign of life, which comes well before the first word. */
export function usePrefetchedSpellParts(needed: boolean): SpellParts | undefined {
  const parts = useSpellParts();
  useEffect(() => {
    if (parts) return;
    if (needed) loadSpellParts();
    const listening = new AbortController();
    for (const type of ['pointermove', 'pointerdown', 'keydown'])
      addEventListener(type, loadSpellParts, { once: true, signal: listening.signal });
    return () => listening.abort();
  }, [parts, needed]);
  return parts;
}

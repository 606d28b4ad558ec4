import { createContext, use, useMemo, useSyncExternalStore } from 'react';
import { navigate } from './sheets';

function subscribe(changed: () => void) {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

/** Routes live in the fragment so that any static host serves them. */
export const currentFragment = () => location.hash.replace(/^#\/?/, '');

export const useFragment = () => useSyncExternalStore(subscribe, currentFragment);

/** The fragment of the screen that is showing, which lags behind the address while the next one loads. */
export const ShownFragment = createContext('');

/** The parts of the address after `#/`. */
export const useRoute = (): string[] => use(ShownFragment).split('/');

export function goTo(path: string): void {
  navigate(`#/${path}`);
}

/** What the link in the address holds. */
export function useLinked<T>(reader: (fragment: string) => T): T {
  const fragment = `#/${use(ShownFragment)}`;
  return useMemo(() => reader(fragment), [reader, fragment]);
}

import { useMemo, useSyncExternalStore } from 'react';

function subscribe(changed: () => void) {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

/** The parts of the address after `#/`. Routes live in the fragment so that any static host serves them. */
export function useRoute(): string[] {
  return useSyncExternalStore(subscribe, () => location.hash)
    .replace(/^#\/?/, '')
    .split('/');
}

export function goTo(path: string): void {
  location.hash = `/${path}`;
}

/** What the link in the address holds. */
export function useLinked<T>(reader: (fragment: string) => T): T {
  const fragment = `#/${useRoute().join('/')}`;
  return useMemo(() => reader(fragment), [reader, fragment]);
}

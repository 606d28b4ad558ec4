import { useMemo, useSyncExternalStore } from 'react';

export function useMedia(query: string): boolean {
  const [subscribe, matches] = useMemo(() => {
    const list = matchMedia(query);
    const subscribe = (changed: () => void) => {
      list.addEventListener('change', changed);
      return () => list.removeEventListener('change', changed);
    };
    return [subscribe, () => list.matches] as const;
  }, [query]);
  return useSyncExternalStore(subscribe, matches);
}

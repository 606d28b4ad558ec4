import type { ReactNode } from 'react';
import { Suspense, useDeferredValue } from 'react';

/** Shows a part that is loaded on demand as soon as it is there. A plain `Suspense` would hold it back for 300 ms. */
export function Later({ children }: { children: ReactNode }) {
  return <Suspense>{useDeferredValue(Boolean(children), false) && children}</Suspense>;
}

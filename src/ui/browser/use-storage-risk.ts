import { useEffect, useState } from 'react';
import { isBuiltInBrowser } from './built-in';

type Risk = 'built-in' | 'seven-days' | 'space';

async function storageRisk(): Promise<Risk | null> {
  if (isBuiltInBrowser()) return 'built-in';
  // A page served over plain HTTP cannot ask.
  if (await navigator.storage?.persisted?.().catch(() => false)) return null;
  // Every browser on an iPhone is Safari underneath, and says so here.
  const isSafari = navigator.vendor.startsWith('Apple');
  return isSafari && !matchMedia('(display-mode: standalone)').matches ? 'seven-days' : 'space';
}

/** Why this browser may delete what is stored, if it may. */
export function useStorageRisk(): Risk | null {
  const [risk, setRisk] = useState<Risk | null>(null);
  useEffect(() => void storageRisk().then(setRisk), []);
  return risk;
}

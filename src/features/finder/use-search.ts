import { useEffect, useState } from 'react';
import type { SpellLists } from '../../rules/bases/base-spell';
import type { Found } from '../../rules/finder/find';
import { foldKey } from '../../rules/finder/find';
import type { Query } from '../../rules/finder/query';
import type { Batch } from './search.worker';

/** Results that differ only in target word, boosts or metamagic, the best first. */
export interface Fold {
  id: string;
  variants: [Found, ...Found[]];
  /** Whom they were found for. The last query's folds stay in view for a moment after it has changed. */
  caster: Query['caster'];
}

export interface Results {
  folds: Fold[];
  count: number;
  progress: number;
  end?: Batch['end'] | 'failed';
}

const NOT_YET: Results = { folds: [], count: 0, progress: 0 };

// One worker serves every search, so that only the first waits for it to start.
let worker: Worker | undefined;
let searches = 0;

/** Runs the query off the main thread. `query` must keep its identity for as long as it is the same. */
export function useSearch(query: Query, spells?: SpellLists): Results {
  const [results, setResults] = useState(NOT_YET);
  useEffect(() => {
    worker ??= new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' });
    const id = ++searches;
    const stop = new AbortController();
    const folds = new Map<string, Fold>();
    let count = 0;
    function receive({ data: batch }: MessageEvent<Batch>) {
      if (batch.id !== id) return;
      for (const found of batch.found) {
        const key = foldKey(found.design);
        if (!folds.get(key)?.variants.push(found)) folds.set(key, { id: key, variants: [found], caster: query.caster });
      }
      count += batch.found.length;
      const { progress, end } = batch;
      // The old rows stay until the first new ones come, which spares a flash of nothing.
      const fresh = count > 0 || end ? [...folds.values()] : null;
      setResults((old) => ({ folds: fresh ?? old.folds, count, progress, end }));
    }
    function fail() {
      worker = undefined;
      setResults({ ...NOT_YET, end: 'failed' });
    }
    worker.addEventListener('message', receive, stop);
    worker.addEventListener('error', fail, stop);
    worker.postMessage({ id, query, spells });
    setResults(({ folds }) => ({ ...NOT_YET, folds }));
    return () => {
      stop.abort();
      worker?.postMessage({ id: ++searches });
    };
  }, [query, spells]);
  return results;
}

import { createStore, promisifyRequest } from 'idb-keyval';
import { use } from 'react';
import { create } from 'zustand';
import type { Stored } from '../../formats/schema/records';
import { COLLECTIONS, STORED_FORMATS } from '../../formats/schema/records';
import { reportTrouble } from '../storage-trouble';
import type { ReadCache, Unreadable, WithId } from './collection';
import { Collection } from './collection';
import { hasVisited, markVisited } from './slots';

type Name = keyof Stored;
export type Collections<Names extends Name = Name> = { [N in Names]: Collection<Stored[N]> };

interface Contents<N extends Name> {
  entries: WithId<Stored[N]>[];
  unreadable: Unreadable[];
}

const database = createStore('wordspell', 'collections');
const otherTabs = new BroadcastChannel('wordspell');
const caches = new Map<Name, ReadCache<never>>();
const loads = new Map<Name, Promise<void>>();

/** The collections that were asked for so far. `blocked`: the browser would not let one be read. */
export const useDatabase = create<{ [N in Name]?: Contents<N> } & { blocked: boolean }>(() => ({ blocked: false }));

/** One transaction, so that a change is whole or absent after a reload, and two tabs take turns. */
function transact<Names extends Name, Result>(
  names: readonly Names[],
  mode: IDBTransactionMode,
  work: (collections: Collections<Names>) => Result,
): Promise<Result> {
  return database(mode, async (store) => {
    const stored = await Promise.all(names.map((name) => promisifyRequest(store.get(name))));
    const opened = names.map((name, i) => {
      if (!caches.has(name)) caches.set(name, new Map());
      return [
        name,
        new Collection<Stored[Names]>(stored[i], STORED_FORMATS[name], caches.get(name) ?? new Map()),
      ] as const;
    });
    const result = work(Object.fromEntries(opened) as unknown as Collections<Names>);
    try {
      for (const [name, { changed, raw }] of opened) if (changed) store.put(raw, name);
    } catch (error) {
      store.transaction.abort();
      throw error;
    }
    if (mode === 'readwrite') await promisifyRequest(store.transaction);
    useDatabase.setState(Object.fromEntries(opened.map(([name, collection]) => [name, collection.contents()])));
    return result;
  });
}

async function refresh(name: Name): Promise<void> {
  try {
    await transact([name], 'readonly', () => {});
  } catch {
    useDatabase.setState({ blocked: true });
  }
}

export function load(name: Name): Promise<void> {
  const loading = loads.get(name) ?? refresh(name);
  loads.set(name, loading);
  return loading;
}

otherTabs.onmessage = ({ data }: MessageEvent<Name[]>) => {
  for (const name of loads.keys()) if (data.includes(name)) refresh(name);
};

/** Reads everything afresh, for a backup. Null, and reported, if the browser refuses. */
export const readAll = <Result>(work: (collections: Collections) => Result): Promise<Result | null> =>
  transact(COLLECTIONS, 'readonly', work).catch(() => {
    useDatabase.setState({ blocked: true });
    return null;
  });

/** Answers once the change is on disk. Null, and reported, if the store is full or blocked: nothing has then changed. */
export async function write<Names extends Name, Result>(
  names: readonly Names[],
  work: (collections: Collections<Names>) => Result,
): Promise<{ result: Result } | null> {
  try {
    if (!hasVisited()) navigator.storage?.persist?.();
    markVisited();
    const result = await transact(names, 'readwrite', work);
    otherTabs.postMessage(names);
    return { result };
  } catch {
    reportTrouble('unsaved');
    return null;
  }
}

const NONE: never[] = [];

/** A collection's entries. It suspends until they are read. */
export function useStored<N extends Name>(name: N): WithId<Stored[N]>[] {
  use(load(name));
  return useDatabase((state) => (state[name] as Contents<N> | undefined)?.entries ?? NONE);
}

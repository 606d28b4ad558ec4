import type { Records, TableName } from '../../formats/schema/records';
import { TABLES } from '../../formats/schema/records';
import { shellText } from '../../i18n/link-sections';
import { currentLanguage } from '../language';
import { showToast } from '../tab/toast';
import { connect } from './connect';
import type { Tables } from './database';
import { type Table, transact } from './database';
import { dropBlankCharacters } from './defaults';
import { merge, same } from './merge';
import { refreshed, showAhead } from './mirror';
import { recordsOf } from './records';
import { reportTrouble } from './trouble';

let askedToPersist = false;

/** Answers once the change is stored and shown. Null, and reported, if the store is full or blocked: nothing has then changed. */
export async function write<Result>(work: (tables: Tables) => Promise<Result>): Promise<{ result: Result } | null> {
  if (!askedToPersist) navigator.storage?.persist?.();
  askedToPersist = true;
  try {
    await connect();
    const result = await transact('rw', work);
    await refreshed();
    return { result };
  } catch {
    reportTrouble('unsaved');
    return null;
  }
}

/** Says that a change replaced another tab's, with a way to have that one back. */
export function tellClash(restore: () => void): void {
  const t = currentLanguage().text(shellText).clash;
  showToast({ text: t.told, tone: 'bad', action: { label: t.useTheirs, run: restore } });
}

/**
 * Changes some fields of one record. `change` is given the record as it is stored, so that another tab's changes stand.
 * `seen` holds the fields as the user last saw them, where that is not as the screen has them now.
 * Answers with the record as the change found it in the store, or undefined if nothing was stored.
 */
export async function updateFrom<Name extends TableName, T extends Records[Name] = Records[Name]>(
  name: Name,
  id: string,
  change: (record: T) => Partial<T>,
  seen?: Partial<T>,
): Promise<T | undefined> {
  const changed = (record: T): T => ({ ...record, ...change(record) });
  const shown = recordsOf(name).find((record) => record.id === id) as T | undefined;
  const settle = shown && showAhead(name, changed(shown));
  const done = await write(async (tables) => {
    const stored = (await tables[name].get(id)) as T | undefined;
    if (stored) await tables[name].put([changed(stored)]);
    return stored;
  });
  await settle?.();
  const stored = done?.result;
  if (done && !stored) showToast({ text: currentLanguage().text(shellText).clash.gone, tone: 'bad' });
  if (!stored || !shown) return stored;

  const before = { ...shown, ...seen };
  const mine = changed(stored);
  const { clash, value } = merge(before, changed(before), stored);
  // A change that builds on what it finds, such as one more banned word, replaces nothing.
  if (clash && same(value, mine)) tellClash(() => update<Name, T>(name, id, (now) => restored(mine, stored, now)));
  return stored;
}

/** The same, for whoever asks only whether the change was stored. */
export const update = async <Name extends TableName, T extends Records[Name] = Records[Name]>(
  ...change: Parameters<typeof updateFrom<Name, T>>
): Promise<boolean> => Boolean(await updateFrom<Name, T>(...change));

/** Names every field, so that one that `earlier` lacked is cleared. */
const restored = <T extends object>(later: T, earlier: T, now: T): T =>
  ({
    ...Object.fromEntries(Object.keys(now).map((key) => [key, undefined])),
    ...merge(later, earlier, now).value,
  }) as T;

/** Removed records, by table, for an undo. */
export type Removed = { [Name in TableName]?: Records[Name][] };

export const putBack = (removed: Removed) =>
  write(async (tables) => {
    for (const name of TABLES) await (tables[name] as Table<Records[TableName]>).put(removed[name] ?? []);
    if (removed.characters) await dropBlankCharacters(tables, removed.characters);
  });

export const remove = async (name: TableName, ids: readonly string[]): Promise<Removed | undefined> =>
  (await write(async (tables) => ({ [name]: await tables[name].remove(ids) })))?.result;

import { parseJson } from '../../../formats/parse-json';
import type { Reading } from '../../../formats/reading';
import { FIRST_FORMATS } from '../../../formats/schema/first-release';
import type { Character, Homebrew } from '../../../formats/schema/records';
import type { Format } from '../../../formats/schema/versioned';
import { readVersioned } from '../../../formats/schema/versioned';
import type { Failure } from '../../../i18n/failure';
import type { CasterChoice } from '../../../rules/viewpoint';
import type { Tables } from '../database';
import { database, type Table } from '../database';
import { defaultCampaign } from '../defaults';
import { merge, same } from '../merge';
import { blankCharacter, stamp } from '../records';

type OldName = keyof typeof FIRST_FORMATS;
type OldEntry<Name extends OldName> = (typeof FIRST_FORMATS)[Name] extends Format<infer T> ? T : never;

export type OldCollections = Partial<Record<OldName, Map<string, unknown>>>;

/** The old entries as they were when last migrated, which tells what an old tab has changed since. */
export const migrated = () => database.table<{ key: string; raw: unknown }, string>('migrated');

export const readOld = <T>(format: Format<T>, raw: unknown): Reading<T> =>
  readVersioned(format, typeof raw === 'string' ? parseJson(raw)?.value : null);

export const keepLeftover = ({ leftovers }: Tables, collection: string, id: string, raw: unknown, failure: Failure) =>
  leftovers.put([{ ...stamp(), id: id.slice(0, 64), collection, raw, tooNew: failure.code === 'too-new' }]);

/** An entry keeps its id. `recordOf` gives the record's other fields. */
async function migrateCollection<Name extends OldName, T extends { id: string; created: number }>(
  tables: Tables,
  name: Name,
  entries: Map<string, unknown> | undefined,
  table: Table<T>,
  recordOf: (entry: OldEntry<Name>) => Omit<T, 'id' | 'created'> & { created?: number },
  mayRemove: (record: T) => Promise<boolean> = async () => true,
): Promise<T[]> {
  // A collection that is missing altogether was cleared by the browser, not emptied by the user.
  if (!entries) return [];
  const format = FIRST_FORMATS[name] as Format<OldEntry<Name>>;
  const prefix = `${name}/`;
  const rows = await migrated().where('key').startsWith(prefix).toArray();
  const seen = new Map(rows.map(({ key, raw }) => [key.slice(prefix.length), raw]));
  const changed = [...entries].filter(([id, raw]) => !seen.has(id) || !same(seen.get(id), raw));
  const gone = [...seen.keys()].filter((id) => !entries.has(id));
  const { records } = await table.contents([...changed.map(([id]) => id), ...gone]);
  const present = new Map(records.map((record) => [record.id, record]));
  /** The record as the old entry had it, with whatever only the new one has. */
  const over = (record: T, raw: unknown) => {
    const entry = readOld(format, raw);
    return entry.ok ? ({ ...recordOf(entry.value), id: record.id, created: record.created } as T) : undefined;
  };

  const written: T[] = [];
  for (const [id, raw] of changed) {
    const entry = readOld(format, raw);
    if (!entry.ok) {
      await keepLeftover(tables, name, id, raw, entry.failure);
      continue;
    }
    const fresh = { ...stamp(), ...recordOf(entry.value), id } as T;
    const record = present.get(id);
    const before = record && over(record, seen.get(id));
    const merged = record && before && merge(before, { ...fresh, created: record.created }, record);
    if (!record) written.push(fresh);
    // Where both releases changed the same field, both versions are kept.
    else written.push(merged && !merged.clash ? merged.value : { ...fresh, ...stamp() });
  }
  await table.put(written);

  for (const id of gone) {
    const record = present.get(id);
    if (record && same(record, over(record, seen.get(id))) && (await mayRemove(record))) await table.remove([id]);
  }
  await migrated().bulkPut(changed.map(([id, raw]) => ({ key: prefix + id, raw })));
  await migrated().bulkDelete(gone.map((id) => prefix + id));
  return written;
}

/** The first release copied a homebrew class into each caster, and only its name tells whose copy it is. */
export const classRecordOf = ({ custom }: CasterChoice, homebrew: readonly Homebrew[]) =>
  homebrew.find(({ kind, name }) => kind === 'class' && name === custom?.name)?.id;

/** Answers with the characters that it wrote. */
export async function migrateCollections(tables: Tables, old: OldCollections): Promise<Character[]> {
  if (Object.keys(old).length === 0) return [];
  const campaign = (await defaultCampaign(tables)).id;
  const inCampaign = <T extends object>(entry: T) => ({ ...entry, campaign });
  await migrateCollection(tables, 'homebrew', old.homebrew, tables.homebrew, inCampaign);
  await migrateCollection(tables, 'queue', old.queue, tables.submissions, inCampaign);
  await migrateCollection(tables, 'verdicts', old.verdicts, tables.verdicts, (verdict) => verdict);
  const spells = await migrateCollection(tables, 'spells', old.spells, tables.spells, ({ book, ...spell }) => ({
    ...spell,
    character: book,
    created: spell.changed,
  }));
  const homebrew = await tables.homebrew.all();
  const characters = await migrateCollection(
    tables,
    'books',
    old.books,
    tables.characters,
    (book) => ({ ...book, campaign, homebrewClass: classRecordOf(book.caster, homebrew) }),
    async ({ id }) => (await tables.spells.where('character', id)).length === 0,
  );

  // A spell whose book is gone or cannot be read gets a character all the same.
  const ids = await tables.characters.ids();
  const strays = [...new Set(spells.map(({ character }) => character))].filter((id) => !ids.has(id));
  const standIns = strays.map((id) => ({ ...blankCharacter(campaign), id }));
  await tables.characters.put(standIns);
  return [...characters, ...standIns];
}

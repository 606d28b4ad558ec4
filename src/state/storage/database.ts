import { Dexie, type Table as DexieTable } from 'dexie';
import type { Records, TableName } from '../../formats/schema/records';
import { recordFormat, TABLES } from '../../formats/schema/records';
import type { Format } from '../../formats/schema/versioned';
import { readVersioned, writeVersioned } from '../../formats/schema/versioned';
import type { Unreadable } from './records';

/** The first release's database is `wordspell`. An open tab of that release would block an upgrade of it. */
export const database = new Dexie('wordspell-records', { cache: 'disabled' });
database.version(1).stores({
  campaigns: 'id',
  homebrew: 'id',
  characters: 'id',
  spells: 'id, character',
  submissions: 'id',
  verdicts: 'id',
  leftovers: 'id',
  // The first release's entries as they were when last migrated.
  migrated: 'key',
});

type Row = { id: string };

/** One table's records. A row that cannot be read is never changed or removed, because a cached old app will meet newer data. */
export class Table<T extends Row & { created: number }> {
  readonly #rows: DexieTable<Row, string>;
  readonly #format: Format<T>;

  constructor(name: TableName, format: Format<T>) {
    this.#rows = database.table(name);
    this.#format = format;
  }

  /** The given rows, or else all. */
  async contents(ids?: readonly string[]): Promise<{ records: T[]; unreadable: Unreadable[] }> {
    return this.#sorted(await (ids ? this.#rows.bulkGet([...ids]) : this.#rows.toArray()));
  }

  #sorted(rows: (Row | undefined)[]) {
    const records: T[] = [];
    const unreadable: Unreadable[] = [];
    for (const raw of rows) {
      if (!raw) continue;
      const reading = readVersioned(this.#format, raw);
      if (reading.ok) records.push(reading.value);
      else unreadable.push({ id: raw.id, raw, tooNew: reading.failure.code === 'too-new' });
    }
    return { records: records.sort(byAge), unreadable };
  }

  async all(): Promise<T[]> {
    return (await this.contents()).records;
  }

  async get(id: string): Promise<T | undefined> {
    return (await this.contents([id])).records[0];
  }

  async where(field: keyof T & string, value: string): Promise<T[]> {
    return this.#sorted(await this.#rows.where(field).equals(value).toArray()).records;
  }

  /** Of readable and unreadable rows alike. */
  async ids(): Promise<Set<string>> {
    return new Set(await this.#rows.toCollection().primaryKeys());
  }

  /** For records that are new, or were read in this transaction. */
  async put(records: readonly T[]): Promise<void> {
    await this.#rows.bulkPut(records.map((record) => writeVersioned(this.#format, record)));
  }

  /** Answers with what it removed. */
  async remove(ids: readonly string[]): Promise<T[]> {
    const { records } = await this.contents(ids);
    await this.#rows.bulkDelete(records.map(({ id }) => id));
    return records;
  }
}

export const byAge = (a: { created: number }, b: { created: number }) => a.created - b.created;

export type Tables = { [Name in TableName]: Table<Records[Name]> };

export const tables = Object.fromEntries(TABLES.map((name) => [name, new Table(name, recordFormat(name))])) as Tables;

/** All of the work is stored or none, and two tabs take turns. It may await nothing but the database. */
export const transact = <Result>(mode: 'r' | 'rw', work: (tables: Tables) => Promise<Result>): Promise<Result> =>
  database.transaction(mode, database.tables, async () => work(tables));

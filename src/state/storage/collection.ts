import { parseJson } from '../../formats/parse-json';
import type { Reading } from '../../formats/reading';
import { read } from '../../formats/reading';
import type { Format } from '../../formats/schema/versioned';
import { readVersioned } from '../../formats/schema/versioned';

export type WithId<T> = T & { id: string };

export interface Unreadable {
  id: string;
  raw: unknown;
  cause: 'damaged' | 'too-new';
}

/** An id need only be unique in this browser, and `randomUUID` is missing on a site served over plain HTTP. */
const newId = () => `e${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`;

/** The entries as they were last read, so that one that has not changed is not parsed again and keeps its identity. */
export type ReadCache<T> = Map<string, { raw: unknown; entry: WithId<T> }>;

/** One collection as it stands in the database: each entry is its own versioned JSON text, under its id. */
export class Collection<T extends object> {
  readonly raw: Map<string, unknown>;
  readonly #format: Format<T>;
  readonly #cache: ReadCache<T>;
  changed = false;

  constructor(stored: unknown, format: Format<T>, cache: ReadCache<T>) {
    // Whatever else stands in the collection's place is kept, as one more unreadable entry.
    this.raw = stored instanceof Map ? stored : new Map(stored === undefined ? [] : [['unreadable', stored]]);
    this.#format = format;
    this.#cache = cache;
  }

  #read(id: string, raw: unknown): Reading<WithId<T>> {
    const cached = this.#cache.get(id);
    if (cached && cached.raw === raw) return read(cached.entry);
    const reading = readVersioned(this.#format, typeof raw === 'string' ? parseJson(raw)?.value : null);
    if (!reading.ok) return reading;
    const entry = Object.assign(reading.value, { id });
    this.#cache.set(id, { raw, entry });
    return read(entry);
  }

  get(id: string): WithId<T> | undefined {
    const reading = this.#read(id, this.raw.get(id));
    return reading.ok ? reading.value : undefined;
  }

  contents(): { entries: WithId<T>[]; unreadable: Unreadable[] } {
    const entries: WithId<T>[] = [];
    const unreadable: Unreadable[] = [];
    for (const [id, raw] of this.raw) {
      const reading = this.#read(id, raw);
      if (reading.ok) entries.push(reading.value);
      else unreadable.push({ id, raw, cause: reading.failure.code === 'too-new' ? 'too-new' : 'damaged' });
    }
    return { entries, unreadable };
  }

  all(): WithId<T>[] {
    return this.contents().entries;
  }

  /** Answers with the entry's id, which is a new one if it has none or would overwrite something unreadable. */
  put({ id: wanted, ...value }: T & { id?: string }): string {
    const id = wanted !== undefined && (!this.raw.has(wanted) || this.get(wanted)) ? wanted : newId();
    this.putRaw(id, JSON.stringify({ version: this.#format.version, ...value }));
    return id;
  }

  putRaw(id: string, raw: unknown): void {
    this.raw.set(id, raw);
    this.changed = true;
  }

  /** Changes the entry as it now stands, so that another tab's change to its other fields is kept. */
  update(id: string, change: Partial<T>): void {
    const entry = this.get(id);
    if (entry) this.put({ ...entry, ...change });
  }

  /** Answers with what it removed. An unreadable entry stays. */
  remove(ids: readonly string[]): WithId<T>[] {
    const removed = ids.flatMap((id) => this.get(id) ?? []);
    for (const { id } of removed) this.changed = this.raw.delete(id);
    return removed as WithId<T>[];
  }
}

import type { ZodMiniType } from 'zod/mini';
import { type Reading, read, refused } from '../reading';

export interface Format<T> {
  /** The version that is written. Versions count from 1. */
  version: number;
  schema: ZodMiniType<T>;
  /** Migration n turns data of version n into data of version n + 1. Its input is unchecked. */
  migrations?: Readonly<Record<number, (old: Record<string, unknown>) => Record<string, unknown>>>;
}

export type Versioned<T> = T & { version: number };

const DAMAGED = refused({ code: 'damaged', source: 'data' });

/** The one reader for links, files and storage. */
export function readVersioned<T>(format: Format<T>, raw: unknown): Reading<T> {
  if (typeof raw !== 'object' || raw === null) return DAMAGED;
  let { version, ...data } = raw as Record<string, unknown>;
  if (typeof version !== 'number' || !Number.isInteger(version)) return DAMAGED;
  if (version > format.version) return refused({ code: 'too-new', source: 'data' });

  for (let step = version; step < format.version; step++) {
    const migrate = format.migrations?.[step];
    if (!migrate) return DAMAGED;
    try {
      data = migrate(data);
    } catch {
      return DAMAGED;
    }
  }
  const parsed = format.schema.safeParse(data);
  return parsed.success ? read(parsed.data) : DAMAGED;
}

export function writeVersioned<T extends object>(format: Format<T>, value: T): Versioned<T> {
  return { version: format.version, ...value };
}

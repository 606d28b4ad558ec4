import * as z from 'zod/mini';
import type { Failure } from '../../i18n/failure';
import type { Reading } from '../reading';
import { read, refused } from '../reading';

type Fields = Record<string, unknown>;

/** Migration n turns data of version n into data of version n + 1. Its input is unchecked. */
type Migrations = Readonly<Record<number, (old: Fields) => Fields>>;

export interface Format<T> {
  /** The version that is written. Versions count from 1. */
  version: number;
  schema: z.ZodMiniType<T>;
  migrations?: Migrations;
}

const DAMAGED = refused({ code: 'damaged', source: 'data' });
const TOO_NEW = refused({ code: 'too-new', source: 'data' });

function migrated(format: Format<unknown>, raw: unknown): Reading<Fields> {
  if (typeof raw !== 'object' || raw === null || Array.isArray(raw)) return DAMAGED;
  let { version, ...data } = raw as Fields;
  if (typeof version !== 'number' || !Number.isInteger(version)) return DAMAGED;
  if (version > format.version) return TOO_NEW;
  for (let step = version; step < format.version; step++) {
    const migrate = format.migrations?.[step];
    if (!migrate) return DAMAGED;
    try {
      data = migrate(data);
    } catch {
      return DAMAGED;
    }
  }
  return read(data);
}

/** Checks a value. `explain` may name what is wrong with one that a person could have written. */
export function readAs<T>(
  schema: z.ZodMiniType<T>,
  raw: unknown,
  explain?: (issue: z.core.$ZodIssue) => Failure,
): Reading<T> {
  const parsed = schema.safeParse(raw);
  if (parsed.success) return read(parsed.data);
  const { issues } = parsed.error;
  if (issues.some((issue) => issue.code === 'custom' && issue.params?.tooNew)) return TOO_NEW;
  return explain && issues[0] ? refused(explain(issues[0])) : DAMAGED;
}

/** The one reader for links, files and storage. */
export function readVersioned<T>(
  format: Format<T>,
  raw: unknown,
  explain?: (issue: z.core.$ZodIssue) => Failure,
): Reading<T> {
  const data = migrated(format, raw);
  return data.ok ? readAs(format.schema, data.value, explain) : data;
}

/** A value as it is written: with only the fields that its schema knows, and the version of whatever it nests. */
export const encoded = <T>(schema: z.ZodMiniType<T>, value: T) => z.encode(schema, value) as T;

export const writeVersioned = <T>(format: Format<T>, value: T): T & { version: number } => ({
  version: format.version,
  ...encoded(format.schema, value),
});

/** A format that stands inside others, and is migrated wherever it does. Version 1 goes without saying. */
export function nested<T extends object>(format: Format<T>): z.ZodMiniType<T> {
  return z.codec(z.unknown(), format.schema, {
    decode(raw, { issues }) {
      if (typeof raw !== 'object' || raw === null || Array.isArray(raw)) return raw;
      const data = migrated(format, { version: 1, ...raw });
      if (data.ok) return data.value;
      issues.push({ code: 'custom', input: raw, path: ['version'], params: { tooNew: data === TOO_NEW } });
    },
    encode: (value) => (format.version === 1 ? value : { version: format.version, ...(value as T) }),
  });
}

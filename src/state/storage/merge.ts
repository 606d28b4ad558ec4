import type { Design } from '../../rules/design/design';
import { canonical } from '../../rules/design/same-spell';

export interface Merged<T> {
  value: T;
  /** Both sides changed one field, each in its own way. `value` then has my side's. */
  clash: boolean;
}

export const same = (a: unknown, b: unknown) => a === b || canonical(a) === canonical(b);

type Fields = Record<string, unknown>;

/** The parts of a record whose own fields can be changed apart. Anything else changes as a whole. */
const DIVISIBLE = ['caster', 'word', 'feat', 'base', 'class'];

function mergeWhole<T>(seen: T, mine: T, theirs: T): Merged<T> {
  if (same(mine, seen)) return { value: theirs, clash: false };
  return { value: mine, clash: !same(theirs, seen) && !same(theirs, mine) };
}

function mergeFields(sides: [Fields, Fields, Fields], mergeField: (key: string) => Merged<unknown>): Merged<Fields> {
  const merged = [...new Set(sides.flatMap(Object.keys))].map((key) => [key, mergeField(key)] as const);
  return {
    value: Object.fromEntries(merged.flatMap(([key, { value }]) => (value === undefined ? [] : [[key, value]]))),
    // Any two changes differ in when they were made.
    clash: merged.some(([key, { clash }]) => clash && key !== 'changed' && key !== 'time'),
  };
}

const mergeFlat = (seen: Fields, mine: Fields, theirs: Fields) =>
  mergeFields([seen, mine, theirs], (key) => mergeWhole(seen[key], mine[key], theirs[key]));

/** A design's words only make sense together, but its name and notes stand apart. */
function mergeDesign(seen: Design, mine: Design, theirs: Design): Merged<Design> {
  const parts = ({ name, notes, ...words }: Design) => ({ name, notes, words });
  const { value, clash } = mergeFlat(parts(seen), parts(mine), parts(theirs));
  const { words, ...text } = value;
  return { value: { ...(words as Design), ...text }, clash };
}

/** A record with both my changes and theirs, each told from the record as I saw it. */
export function merge<T extends object>(seenRecord: T, myRecord: T, theirRecord: T): Merged<T> {
  const [seen, mine, theirs] = [seenRecord, myRecord, theirRecord] as [Fields, Fields, Fields];
  return mergeFields([seen, mine, theirs], (key) => {
    const sides = [seen[key], mine[key], theirs[key]] as const;
    const hasFields = sides.every((side) => typeof side === 'object' && side !== null);
    if (hasFields && key === 'design') return mergeDesign(...(sides as [Design, Design, Design]));
    return hasFields && DIVISIBLE.includes(key)
      ? mergeFlat(...(sides as [Fields, Fields, Fields]))
      : mergeWhole(...sides);
  }) as Merged<T>;
}

/** The items that a list does not hold yet. */
export function missingFrom<T>(present: readonly T[], incoming: readonly T[]): T[] {
  const keys = new Set(present.map(canonical));
  return incoming.filter((item) => !keys.has(canonical(item)));
}

export const withMissing = <T>(present: readonly T[], incoming: readonly T[]) => [
  ...present,
  ...missingFrom(present, incoming),
];

import { HIGHEST_SPELL_LEVEL } from '../vocabulary';

/** The ways to fill a level with two or three words, each from the highest place down. */
export type CombinationTable = (level: number) => readonly (readonly number[])[];

/** A level and the places that it was split into. A place with no `parts` holds a word of that level. */
export interface Split {
  level: number;
  parts?: Split[];
}

const ROWS = new Map<number, number[][]>();

/** The printed table, carried on past level 9. Low rows simply lack the ways that would need a negative level. */
export const STANDARD_TABLE: CombinationTable = (level) => {
  let row = ROWS.get(level);
  if (!row) {
    const drops = [
      [2, 2],
      [1, 3],
      [3, 3, 3],
      [2, 4, 4],
    ];
    row = drops.map((way) => way.map((drop) => level - drop)).filter((way) => way.every((place) => place >= 0));
    ROWS.set(level, row);
  }
  return row;
};

const highestFirst = (levels: readonly number[]) => levels.toSorted((a, b) => b - a);

/** The lowest row that holds up to three words, and the places that they take in it. */
export function printedRow(
  levels: readonly number[],
  table: CombinationTable,
): { level: number; places: readonly number[] } {
  if (levels.length < 2) return { level: levels[0] ?? 0, places: levels };
  const words = highestFirst(levels);
  for (let level = (words[0] ?? 0) + 1; ; level++) {
    for (const places of table(level)) {
      if (places.length === words.length && words.every((word, i) => word <= (places[i] ?? 0)))
        return { level, places };
    }
  }
}

/*
 * With four or more words, two splits are enough: L into (L-2, L-2), "even", or into (L-1, L-3), "uneven".
 * Each three-word way is one of these with one place split again. Going down from the top level, the words of a level
 * take their places and every spare place is split, so the only choice at each level is how many to split evenly.
 */
function findEvenSplits(top: number, counts: readonly number[], wordCount: number): number[] | null {
  const even: number[] = [];
  // Many choices lead to the same open places, of which there are never as many as 64 of a level.
  const tried = new Set<number>();
  const fits = (level: number, here: number, oneDown: number, twoDown: number, left: number): boolean => {
    const words = counts[level] ?? 0;
    const spare = here - words;
    if (spare < 0) return false;
    if (left === words) return true;
    const state = ((level * 64 + here) * 64 + oneDown) * 64 + twoDown;
    if (level === 0 || tried.has(state)) return false;
    tried.add(state);
    // Below level 3 no uneven split exists, and the place is only used for a word one level lower.
    const mostEven = level >= 2 ? spare : 0;
    for (let evenly = 0; evenly <= mostEven; evenly++) {
      even[level] = evenly;
      const unevenly = spare - evenly;
      if (fits(level - 1, oneDown + unevenly, twoDown + 2 * evenly, level >= 3 ? unevenly : 0, left - words))
        return true;
    }
    return false;
  };
  return fits(top, 1, 0, 0, wordCount) ? even : null;
}

function lowestSplit(levels: readonly number[]): { level: number; even: number[]; counts: number[] } | null {
  const counts = new Array<number>(HIGHEST_SPELL_LEVEL + 1).fill(0);
  let weight = 0;
  for (const level of levels) {
    if (level >= HIGHEST_SPELL_LEVEL) return null;
    counts[level] = (counts[level] ?? 0) + 1;
    weight += GROWTH ** level;
  }
  for (let level = 2; level <= HIGHEST_SPELL_LEVEL; level++) {
    const even = weight <= GROWTH ** level && findEvenSplits(level, counts, levels.length);
    if (even) return { level, even, counts };
  }
  return null;
}

/** No split gains weight when a place of level L weighs this to the power L (just over the root of x³ = x² + 1). */
const GROWTH = 1.4656;

/** The combined level of four or more words, or null when it is over 9. */
export function splitLevel(levels: readonly number[]): number | null {
  return lowestSplit(levels)?.level ?? null;
}

interface Place {
  word?: number;
  parts: Place[];
}

/** Drops the places that hold no word, and labels each split with the lowest level that it needs. */
function prune(place: Place): Split | null {
  if (place.word !== undefined) return { level: place.word };
  const parts = place.parts.flatMap((part) => prune(part) ?? []).sort((a, b) => b.level - a.level);
  if (parts.length < 2) return parts[0] ?? null;
  return {
    level: printedRow(
      parts.map(({ level }) => level),
      STANDARD_TABLE,
    ).level,
    parts,
  };
}

/** How four or more words share their combined level, or null when it is over 9. */
export function splitTree(levels: readonly number[]): Split | null {
  const found = lowestSplit(levels);
  if (!found) return null;
  const root: Place = { parts: [] };
  const open: Place[][] = Array.from({ length: found.level + 1 }, (_, level) => (level === found.level ? [root] : []));
  for (let level = found.level; level >= 0; level--) {
    const places = open[level] ?? [];
    for (const place of places.splice(0, found.counts[level])) place.word = level;
    places.forEach((place, i) => {
      for (const drop of i < (found.even[level] ?? 0) ? [2, 2] : [1, 3]) {
        const part: Place = { parts: [] };
        place.parts.push(part);
        open[level - drop]?.push(part);
      }
    });
  }
  return prune(root);
}

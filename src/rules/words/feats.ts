import { EDITIONS, type Edition } from '../vocabulary';

/** What a spell must have for a feat to change anything. */
export type Need =
  | 'rolled-number'
  | 'range-band'
  | 'timed-duration'
  | 'slower-casting'
  | 'verbal'
  | 'not-bard'
  | 'somatic'
  | 'widenable-area';

export interface Feat {
  id: string;
  editions: readonly Edition[];
  /** Its cost in levels; with `maxLevels`, the least that the designer may choose. */
  levels: number;
  maxLevels?: number;
  needs: readonly Need[];
}

export const FEATS = [
  { id: 'empower', editions: EDITIONS, levels: 2, needs: ['rolled-number'] },
  { id: 'enlarge', editions: EDITIONS, levels: 1, needs: ['range-band'] },
  { id: 'extend', editions: EDITIONS, levels: 1, needs: ['timed-duration'] },
  { id: 'heighten', editions: EDITIONS, levels: 1, maxLevels: 9, needs: [] },
  { id: 'maximize', editions: EDITIONS, levels: 3, needs: ['rolled-number'] },
  { id: 'quicken', editions: EDITIONS, levels: 4, needs: ['slower-casting'] },
  { id: 'silent', editions: EDITIONS, levels: 1, needs: ['verbal', 'not-bard'] },
  { id: 'still', editions: EDITIONS, levels: 1, needs: ['somatic'] },
  { id: 'widen', editions: EDITIONS, levels: 3, needs: ['widenable-area'] },
] as const satisfies readonly Feat[];

export type FeatId = (typeof FEATS)[number]['id'];

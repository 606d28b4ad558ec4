import type { OpenRuling } from '../rulesets/reading-ids';
import type { Design } from './design';
import { EMPTY_DESIGN } from './design';

const plain = (target: string, ...words: string[]): Design => ({
  ...EMPTY_DESIGN,
  target,
  effects: words.map((word) => ({ word })),
});

/** For each open ruling, a spell that its other reading changes. */
export const READING_EXAMPLES: Record<OpenRuling, Design> = {
  R1: plain('lesser-selected', 'ice-blast', 'cold-snap', 'spark'),
  R2: plain('burst', 'burning-flash'),
  R3: { ...plain('cone', 'lightning-blast', 'fire-blast'), metamagic: [{ feat: 'quicken' }] },
  R5: plain('lesser-selected', 'accelerate', 'wrack'),
  R7: plain('personal', 'lesser-borrow-future', 'force-shield'),
  R10: plain('barrier', 'fire-wall'),
  R11: { ...plain('greater-burst'), base: { spell: 'ice-storm', edition: '3.5' } },
  O1: { ...plain('selected', 'ice-blast', 'life-leech'), rules: 'official' },
};

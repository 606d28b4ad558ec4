/** The other reading that a campaign may choose for a ruling. The ids are permanent. */
export const READING_OF = {
  R1: 'split-three',
  R2: 'raise',
  R3: 'before-metamagic',
  R5: 'harmful-first',
  R7: 'slower-action',
  R10: 'published',
  R11: 'once',
  O1: 'own',
} as const;

export type OpenRuling = keyof typeof READING_OF;

export const OPEN_RULINGS = Object.keys(READING_OF) as OpenRuling[];

export type Readings = { [Ruling in OpenRuling]?: (typeof READING_OF)[Ruling] };

export const isOpenRuling = (ruling: string | null): ruling is OpenRuling => ruling !== null && ruling in READING_OF;

import type { Sections } from './sections';

/*
 * The sections that the page of a spell's link shows. Unlike the others they do not carry their English, so that a
 * reader of another language need not wait for it.
 */

export const cardText = { id: 'card' } as const;
export const effectText = { id: 'effects' } as const;
export const noteText = { id: 'notes' } as const;
export const quantityText = { id: 'quantities' } as const;
export const tableReadingText = { id: 'rulings' } as const;
export const shellText = { id: 'shell' } as const;
export const statLineText = { id: 'statLines' } as const;
export const termText = { id: 'terms' } as const;
export const wordText = { id: 'words' } as const;

export type LinkSections = Pick<
  Sections,
  'card' | 'effects' | 'notes' | 'quantities' | 'rulings' | 'shell' | 'statLines' | 'terms' | 'words'
>;

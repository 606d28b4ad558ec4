import { create } from 'zustand';
import type { WordRef } from '../rules/analysis/notes';

/** The words that the character of the open book knows, if the book lists any. `stored-words.ts` fills it. */
export const useKnownWords = create<{ known: { book: string; words: WordRef[] } | null }>(() => ({ known: null }));

import { create } from 'zustand';
import type { HomebrewEntry } from '../formats/schema/homebrew-entry';
import type { WithId } from './storage/collection';

/** The user's homebrew, for the palette. `homebrew.ts` fills it, and is loaded only if she has stored anything. */
export const useHomebrew = create<{ entries: readonly WithId<HomebrewEntry>[] }>(() => ({ entries: [] }));

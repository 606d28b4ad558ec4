import { create } from 'zustand';

export type StorageTrouble = 'unsaved' | 'damaged' | 'too-new';

/** What the user must be told about the browser's storage. */
export const useStorageTrouble = create<{ trouble: StorageTrouble | null }>(() => ({ trouble: null }));

export const reportTrouble = (trouble: StorageTrouble) => useStorageTrouble.setState({ trouble });

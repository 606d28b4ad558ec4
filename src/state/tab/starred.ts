import { create } from 'zustand';
import { goTo } from './route';

/** Whether the spellbook keeps to her starred spells. */
export const useStarredOnly = create(() => false);

export const setStarredOnly = (only: boolean) => useStarredOnly.setState(only, true);

export function showStarred(): void {
  setStarredOnly(true);
  goTo('spellbook');
}

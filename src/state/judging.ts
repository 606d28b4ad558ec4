import { useMemo } from 'react';
import type { Context } from '../rules/analysis/analyze';
import { useSettings } from './settings';
import { useSpellLists } from './spell-lists';

/** What the analysis of this user's spells is handed: her ban list, and the published spells if any design needs them. */
export function useJudging(needsSpells: boolean): Context {
  const spells = useSpellLists(needsSpells);
  const banned = useSettings(({ banned }) => banned);
  return useMemo(() => ({ spells, banned }), [spells, banned]);
}

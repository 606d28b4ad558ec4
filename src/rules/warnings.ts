import type { Analysis } from './analyze';
import { meets } from './metamagic';
import type { Remark, Warning } from './notes';
import { pickedSave } from './saves';
import type { Spell } from './spell';

export function warningsOf(analysis: Analysis): Warning[] {
  const { spell, shown } = analysis;
  const warnings: Warning[] = [];
  // An unfinished spell may yet gain what a feat needs.
  for (const { feat } of spell.target && spell.parts.length ? spell.feats : []) {
    const need = feat.needs.find((need) => !meets(need, analysis));
    if (need) warnings.push({ code: 'idle-feat', feat: feat.id, need });
  }
  const types = shown?.saves.value ?? [];
  if (types.length > 1 && !pickedSave(spell, types)) warnings.push({ code: 'save-unpicked', types });
  return warnings;
}

export function remarksOn({ parts }: Spell): Remark[] {
  if (parts.every(({ word }) => word.redirects === parts[0]?.word.redirects)) return [];
  return parts.flatMap(({ word: { id, redirects } }) =>
    redirects ? [{ code: redirects === 'summoned' ? 'affects-summoned' : 'waits-for-opener', word: id }] : [],
  );
}

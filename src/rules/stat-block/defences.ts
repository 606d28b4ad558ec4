import type { Explained, Reason } from '../analysis/notes';
import { effectiveLevel, pickedSave, saveDc, saveOf } from '../analysis/saves';
import { isPersonal, isProjected } from '../analysis/spell';
import { focusOn } from '../character/caster';
import type { Analysis, Spell } from '../model';
import type { SaveType } from '../vocabulary';
import type { EffectWord, Save } from '../words/effect-word';

export interface SaveLine {
  /** None, the one that applies, or those of a tie that is not settled. */
  types: SaveType[];
  /** With no caster, `dc` leaves out her ability modifier. */
  dc: number;
  /** What a successful save does to each word; null where the word allows none. */
  results: { word: string; save: Save | null }[];
  /** Saves that a Projected word still allows on later turns. */
  later: { word: string; type: SaveType }[];
}

export const spellFocusOf = ({ spell, caster }: Pick<Analysis, 'spell' | 'caster'>) =>
  caster.class
    ? focusOn(
        spell.parts.map(({ word }) => word.school),
        caster,
      )
    : undefined;

export function saveLineOf({ spell, shown, caster }: Analysis, modifier: number | null): Explained<SaveLine> | null {
  if (!shown) return null;
  const picked = pickedSave(spell, shown.saves.value);
  const types = picked ? [picked] : shown.saves.value;
  const results = spell.parts.map((part) => ({ word: part.word.id, save: saveOf(spell, part) ?? null }));
  const later = spell.parts.flatMap(({ word }) =>
    isProjected(spell) && word.laterSaves && word.save ? [{ word: word.id, type: word.save.type }] : [],
  );
  const why: Reason[] = [...shown.saves.why, ...later.map((save) => ({ code: 'later-saves' as const, ...save }))];
  if (results.filter(({ save }) => save).length > 1) why.push({ code: 'one-roll' });
  const level = effectiveLevel(spell, shown);
  const focus = spellFocusOf({ spell, caster });
  if (types.length || later.length)
    why.push({ code: 'save-dc', level, modifier }, ...(focus ? [{ code: 'spell-focus' as const, ...focus }] : []));
  return { value: { types, dc: saveDc(level, modifier ?? 0) + (focus?.bonus ?? 0), results, later }, why };
}

export type ResistanceLine = { word: string; resistance: EffectWord['resistance'] }[];

export function resistanceOf(spell: Spell): Explained<ResistanceLine> {
  const value = spell.parts.map(({ word }) => ({
    word: word.id,
    resistance: isPersonal(spell) ? 'no' : word.resistance,
  }));
  const words = value.filter(({ resistance }) => resistance !== 'no').map(({ word }) => word);
  if (words.length && spell.ruleset.resistanceStopsAll && value.length > 1) {
    const resistance = value.some((word) => word.resistance === 'yes') ? 'yes' : 'harmless';
    return { value: value.map(({ word }) => ({ word, resistance })), why: [{ code: 'resistance-stops-all', words }] };
  }
  if (words.length) return { value, why: [{ code: 'resisted-by-word', words }] };
  return { value, why: [{ code: isPersonal(spell) ? 'personal-no-defence' : 'no-word-resisted' }] };
}

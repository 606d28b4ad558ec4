import type { Analysis } from '../analyze';
import { featWorks } from '../metamagic';
import type { Explained, Reason } from '../notes';
import { type Quantity, quantityOf, UNSCALED } from '../quantity';
import { isPersonal, isProjected, type Spell } from '../spell';
import type { Amount } from '../words/effect-word';
import type { Aim, RangeBand } from '../words/targets';

const RANGE_BANDS: Record<RangeBand, Amount> = {
  close: { flat: 25, perLevel: 5, levelsPerStep: 2, unit: 'feet' },
  medium: { flat: 100, perLevel: 10, unit: 'feet' },
  long: { flat: 400, perLevel: 40, unit: 'feet' },
};

export type RangeLine =
  { kind: 'personal' } | { kind: 'fixed'; feet: number } | { kind: 'band'; band: RangeBand; feet: Quantity };

export function rangeOf(analysis: Analysis, casterLevel: number | null): Explained<RangeLine> | null {
  const { target } = analysis.spell;
  if (!target) return null;
  const why: Reason[] = [{ code: 'set-by-target', target: target.id }];
  if (target.range === 'personal') return { value: { kind: 'personal' }, why };
  if (typeof target.range === 'number') {
    // A cone or line reaches as far as it is long.
    const widened = featWorks(analysis, 'widen');
    if (widened) why.push({ code: 'changed-by-feat', feat: 'widen' });
    return { value: { kind: 'fixed', feet: target.range * (widened ? 2 : 1) }, why };
  }
  const feet = quantityOf(RANGE_BANDS[target.range], casterLevel, UNSCALED);
  why.push({ code: 'range-band', band: target.range });
  if (featWorks(analysis, 'enlarge')) {
    feet.times = 2;
    why.push({ code: 'changed-by-feat', feat: 'enlarge' });
  }
  return { value: { kind: 'band', band: target.range, feet }, why };
}

export interface AimLine {
  aim: Aim;
  /** How many targets, or a wall's square feet; null when that waits for a caster or a level. */
  size: number | null;
  emanation: boolean;
}

export function aimOf(analysis: Analysis, casterLevel: number | null): Explained<AimLine> | null {
  const { target, parts } = analysis.spell;
  if (!target) return null;
  const why: Reason[] = [{ code: 'set-by-target', target: target.id }];
  let { aim } = target;
  let size: number | null = null;
  if ('feet' in aim && featWorks(analysis, 'widen')) {
    aim = { ...aim, feet: aim.feet * 2 };
    why.push({ code: 'changed-by-feat', feat: 'widen' });
  }
  if (aim.kind === 'several' && casterLevel !== null) size = Math.max(1, Math.floor(casterLevel / aim.levelsPerTarget));
  if (aim.kind === 'wall' && analysis.shown) size = aim.squareFeetPerSpellLevel * analysis.shown.level;
  const emanating = aim.kind === 'burst' ? parts.filter(({ word }) => word.emanation) : [];
  for (const { word } of emanating) why.push({ code: 'emanation', word: word.id });
  return { value: { aim, size, emanation: emanating.length > 0 }, why };
}

export type Attack = 'none' | 'touch' | 'ranged-touch';

export function attackOf(spell: Spell): Explained<Attack> {
  const attacking = isPersonal(spell)
    ? []
    : spell.parts.filter(({ word: { attack } }) => attack === 'ranged-touch' || (attack && spell.single));
  const why: Reason[] = attacking.map(({ word }) => ({
    code: 'word-attack',
    word: word.id,
    always: word.attack === 'ranged-touch',
  }));
  if (isProjected(spell)) why.unshift({ code: 'projected-attack' });
  if (why.length === 0) return { value: 'none', why: [{ code: 'no-attack' }] };
  return { value: attacking.some(({ word }) => word.attack !== 'touch-when-single') ? 'ranged-touch' : 'touch', why };
}

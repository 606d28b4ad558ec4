import type { CasterClass } from '../classes';
import { CLASSES } from '../classes';
import type { Edition } from '../vocabulary';

/** The class level at which each spell level, from 0 up, can first be cast. */
const PREPARED = [1, 1, 3, 5, 7, 9, 11, 13, 15, 17];
const SPONTANEOUS = [1, 1, 4, 6, 8, 10, 12, 14, 16, 18];
const SIX_LEVELS = [1, 1, 4, 7, 10, 13, 16];

/** `bonus`: with a bonus slot from a high ability score. `base`: with a slot of the class's own. */
const BARD_3_5 = { bonus: [1, 2, 4, 7, 10, 13, 16], base: [1, 3, 5, 8, 11, 14, 17] };
const FOUR_LEVELS = {
  '3.5': { bonus: [4, 4, 8, 11, 14], base: [6, 6, 10, 12, 15] },
  pathfinder: { bonus: [4, 4, 7, 10, 13], base: [5, 5, 8, 11, 14] },
};

/** When a class can first cast spells of some level. */
export interface Access {
  classLevel: number;
  casterLevel: number;
  /** Before this class level she needs a bonus slot. */
  baseSlotAt: number;
}

/** A homebrew class advances like the published ones that reach as high and learn alike. Null above its highest level. */
export function accessTo(spellLevel: number, casterClass: CasterClass, edition: Edition): Access | null {
  const { highestLevel, learning } = casterClass;
  const from = ({ bonus, base }: typeof BARD_3_5, casterLevelAt = (classLevel: number) => classLevel) => {
    const classLevel = bonus[spellLevel];
    if (classLevel === undefined || spellLevel > highestLevel) return null;
    return { classLevel, casterLevel: casterLevelAt(classLevel), baseSlotAt: base[spellLevel] ?? classLevel };
  };
  if (highestLevel <= 4)
    return from(FOUR_LEVELS[edition], (level) => (edition === '3.5' ? Math.floor(level / 2) : level - 3));
  if (casterClass === CLASSES.bard && edition === '3.5') return from(BARD_3_5);
  const knowsHerSpells = learning === 'spontaneous' || learning === 'fixed-list';
  const levels = highestLevel <= 6 ? SIX_LEVELS : knowsHerSpells ? SPONTANEOUS : PREPARED;
  return from({ bonus: levels, base: levels });
}

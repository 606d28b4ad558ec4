import { hasFeat, hasMeta } from '../analysis/spell';
import type { Analysis } from '../model';
import { resistanceOf } from '../stat-block/defences';
import type { Die } from './odds';
import { chanceOf } from './odds';

export interface ResistanceCheck {
  /** The caster level, with Spell Penetration. */
  bonus: number;
  dc: number;
  /** How many d20 are rolled, of which the best counts. */
  rolls: number;
  chance: number;
  /** The words that a failure stops, and those that it does not. */
  resisted: string[];
  unresisted: string[];
}

const PIERCING = 5;

export function resistanceCheck({ spell, caster }: Analysis, resistance: number, penetration: number): ResistanceCheck {
  const words = resistanceOf(spell).value;
  const bonus = caster.level + penetration;
  const dc = Math.max(0, resistance - (hasFeat(spell, 'piercing') ? PIERCING : 0));
  const rolls = hasMeta(spell, 'penetrating') ? 2 : 1;
  return {
    bonus,
    dc,
    rolls,
    chance: 1 - (1 - chanceOf(bonus, dc)) ** rolls,
    resisted: words.flatMap(({ word, resistance }) => (resistance === 'no' ? [] : word)),
    unresisted: words.flatMap(({ word, resistance }) => (resistance === 'no' ? word : [])),
  };
}

export function rollResistance({ bonus, dc, rolls, resisted, unresisted }: ResistanceCheck, die: Die) {
  const face = Math.max(...Array.from({ length: rolls }, () => die(20)));
  const passed = face + bonus >= dc;
  return {
    face,
    total: face + bonus,
    passed,
    through: passed ? [...resisted, ...unresisted] : unresisted,
    lost: passed ? [] : resisted,
  };
}

import { totalOf } from '../../analysis/quantity';
import type { Die } from '../../casting/odds';
import type { SpellRoll } from '../../casting/roll';
import { rollSpell } from '../../casting/roll';
import type { Analysis } from '../../model';
import { attackOf } from '../../stat-block/aim';
import type { WordEffect } from '../../stat-block/effects';
import { effectsOf } from '../../stat-block/effects';
import type { Running } from './day';
import { ROUNDS_IN } from './day';
export interface Outcome {
  /** One d20, and each way in which she may make the attack. `bonus` is undefined until she has given hers. */
attack: { face: number; ways: { way: 'melee' | 'ranged'; bonus?: number }[] } | null;
  roll: SpellRoll;
}

const WAYS = { touch: ['melee', 'ranged'], 'melee-touch': ['melee'], 'ranged-touch': ['ranged'], none: [], 'as-base': [] } as const;

function rolledWith(analysis: Analysis, die: Die): Outcome {
const ways = WAYS[attackOf(analysis.spell).value].map((way) => ({ way, bonus: analysis.caster[way] }));
const attack = ways.length ? { face: die(20), ways } : null;
return { attack, roll: rollSpell(analysis, die) };
}

/** Rolls the attack and all the spell's dice, and answers with their faces. */
export function rollCasting(analysis: Analysis, die: Die): number[] {
  const faces: number[] = [];
  rolledWith(analysis, (sides) => {
    const face = die(sides);
    faces.push(face);
    return face;
  });
  return faces;
}

/** What those faces came to. */
export function outcomeOf(analysis: Analysis, faces: readonly number[]): Outcome {
  let next = 0;
  return rolledWith(analysis, () => faces[next++] ?? 1);
}

/** Undefined for a word that is over at once, or never. */
function roundsOf({ part: { word }, duration }: WordEffect, { others }: SpellRoll): number | null | undefined {
  const { kind, length, untilSetOff } = duration;
  if (untilSetOff) return null;
  const unit = length?.formula.unit;
  if (!length || !unit || unit === 'feet') return kind === 'instantaneous' || kind === 'permanent' ? undefined : null;
  const rolled = length.worked?.dice ? others.findLast((other) => other.word === word.id)?.total : undefined;
  return (rolled ?? totalOf(length, 0)) * ROUNDS_IN[unit] || undefined;
}

/** What goes on after the casting: one effect for each length of time. */
export function lastingEffects(analysis: Analysis, roll: SpellRoll): Pick<Running, 'words' | 'rounds'>[] {
  const timed = effectsOf(analysis, analysis.caster.level).effects.map((effect) => ({
    word: effect.part.word.id,
    rounds: roundsOf(effect, roll),
  }));
  const lengths = [...new Set(timed.map(({ rounds }) => rounds))];
  return lengths.flatMap((rounds) =>
    rounds === undefined
      ? []
      : {
          rounds,
          ...(lengths.length > 1 && { words: timed.flatMap((own) => (own.rounds === rounds ? own.word : [])) }),
        },
  );
}

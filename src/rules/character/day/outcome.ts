import { totalOf } from '../../analysis/quantity';
import type { Die } from '../../casting/odds';
import { printedDiceOf } from '../../casting/printed-dice';
import type { SpellRoll } from '../../casting/roll';
import { rollQuantity, rollSpell } from '../../casting/roll';
import { type TouchAttacks, touchAttacksOf } from '../../casting/touch-attacks';
import type { Analysis } from '../../model';
import type { WordEffect } from '../../stat-block/effects';
import { effectsOf } from '../../stat-block/effects';
import type { DamageType } from '../../vocabulary';
import type { Running } from './day';
import { ROUNDS_IN } from './day';

export interface Outcome {
  /** A d20 for each ray of a published spell, and otherwise one: she rolls for further targets herself. */
  attack: { faces: number[]; ways: TouchAttacks['ways'] } | null;
  roll: SpellRoll;
  /** The damage of a published spell that fits no one formula: a total for each missile or ray, or just one. */
  printed: { type: DamageType; totals: number[] }[];
}

function rolledWith(analysis: Analysis, die: Die): Outcome {
  const ways = touchAttacksOf(analysis)?.ways;
  const dice = printedDiceOf(analysis);
  const attack = ways ? { faces: Array.from({ length: dice[0]?.count ?? 1 }, () => die(20)), ways } : null;
  const printed = dice.map(({ type, quantity, count }) => ({
    type,
    totals: Array.from({ length: count }, () => rollQuantity(quantity, die).total),
  }));
  return { attack, printed, roll: rollSpell(analysis, die) };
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
  const { kind, printed, untilSetOff } = duration;
  if (untilSetOff) return null;
  const [clause, ...more] = printed?.clauses ?? [];
  const figure =
    clause?.is === 'plain' && more.length === 0 && clause.figures.length === 1 ? clause.figures[0] : undefined;
  // A printed line's dice are not among the spell's rolls.
  const length = duration.length ?? (figure?.figure.dice ? undefined : figure?.quantity);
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

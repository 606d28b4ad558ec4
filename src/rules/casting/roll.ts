import type { Quantity } from '../analysis/quantity';
import { totalOf } from '../analysis/quantity';
import { saveOf } from '../analysis/saves';
import { groupBy } from '../group-by';
import type { Analysis, Part, Spell } from '../model';
import type { Roll } from '../stat-block/effects';
import { effectsOf } from '../stat-block/effects';
import type { Die } from './odds';

export interface Rolled {
  quantity: Quantity;
  faces: number[];
  total: number;
}

export interface WordDamage extends Rolled {
  word: string;
  roll: Roll;
  /** What a successful save leaves; null where only the base's own text can tell. */
  saved: number | null;
}

export interface TypeTotal extends Pick<Roll, 'type' | 'nonlethal'> {
  full: number;
  saved: number | null;
}

export interface SpellRoll {
  damage: WordDamage[];
  byType: TypeTotal[];
  /** Cures, negative levels, rolled durations and the like. */
  others: (Rolled & { word: string; against?: 'outsiders' })[];
}

export function rollQuantity(quantity: Quantity, die: Die): Rolled {
  const needsDice = !quantity.maximized || quantity.empowered;
  const faces = Array.from({ length: needsDice ? (quantity.worked?.dice ?? 0) : 0 }, () =>
    die(quantity.formula.die ?? 1),
  );
  return {
    quantity,
    faces,
    total: totalOf(
      quantity,
      faces.reduce((sum, face) => sum + face, 0),
    ),
  };
}

function afterSave(spell: Spell, part: Part, roll: Roll, full: number, die: Die): number | null {
  const save = saveOf(spell, part);
  if (!save || roll.noSave) return full;
  if (roll.onSave) return rollQuantity(roll.onSave, die).total;
  if (save.result === 'half') return Math.floor(full / 2);
  if (save.result === 'negates' || save.result === 'disbelief') return 0;
  // A published word's partial save spares a side effect, not the damage.
  return part.word.group ? full : null;
}

/** Null as soon as one of them is. */
export const savedTotal = (parts: { saved: number | null }[]) =>
  parts.reduce<number | null>((sum, { saved }) => (sum === null || saved === null ? null : sum + saved), 0);

function totalsByType(damage: WordDamage[]): TypeTotal[] {
  return [...groupBy(damage, ({ roll }) => `${roll.type} ${roll.nonlethal}`).values()].map((alike) => ({
    type: alike[0]?.roll.type ?? 'untyped',
    nonlethal: alike[0]?.roll.nonlethal,
    full: alike.reduce((sum, { total }) => sum + total, 0),
    saved: savedTotal(alike),
  }));
}

/** Rolls all that the spell rolls in its first round, with the design's split of the dice. */
export function rollSpell(analysis: Analysis, die: Die): SpellRoll {
  const { spell, caster } = analysis;
  const boostedTarget = spell.target !== null && spell.ruleset.isBoosted(spell.target);
  const damage: WordDamage[] = [];
  const others: SpellRoll['others'] = [];
  for (const { part, rolls, amounts, duration } of effectsOf(analysis, caster.level).effects) {
    const word = part.word.id;
    for (const roll of rolls) {
      const { dice, bonus } = roll.amount.worked ?? {};
      if (!dice && !bonus) continue;
      const full = rollQuantity(roll.amount, die);
      damage.push({ ...full, word, roll, saved: afterSave(spell, part, roll, full.total, die) });
      if (roll.againstOutsiders)
        others.push({ ...rollQuantity(roll.againstOutsiders, die), word, against: 'outsiders' });
    }
    const own = part.word.readsBoostedTarget && !boostedTarget ? [] : Object.values(amounts);
    for (const quantity of [...own, duration.length])
      if (quantity && (quantity.worked?.dice || quantity === amounts.healing))
        others.push({ ...rollQuantity(quantity, die), word });
  }
  return { damage, byType: totalsByType(damage), others };
}

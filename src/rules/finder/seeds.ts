import { damageParts, shareDice } from '../analysis/damage';
import { scalingOf } from '../analysis/metamagic';
import { averageOf, quantityOf } from '../analysis/quantity';
import { hasFeat } from '../analysis/spell';
import { classOf } from '../classes';
import type { Part, Spell } from '../model';
import type { Frame } from './frames';
import { levelKey } from './frames';
import type { Query } from './query';

/** A set of damage words. Whatever damageless words join it in any of these frames, the damage is the same. */
export interface Seed {
  /** Places in the list of choices. */
  words: number[];
  frames: Frame[];
  damage: number;
}

function diceCapOf(spell: Spell, { viewpoint: { caster }, level }: Query): number | null {
  const casterClass = classOf(caster);
  return casterClass ? spell.ruleset.diceCap(spell, casterClass, level, caster.level).value : null;
}

/** Frames with the same key get the same damage from the same words. */
export const damageKey = ({ spell }: Frame, query: Query) =>
  JSON.stringify([
    spell.single,
    diceCapOf(spell, query),
    scalingOf(spell, query.viewpoint.caster.edition),
    hasFeat(spell, 'intensified'),
    spell.design.effects,
  ]);

/** The average of one round on a failed save. */
function averageDamage(spell: Spell, parts: Part[], query: Query): number {
  const { caster } = query.viewpoint;
  const cap = parts.length > 1 ? diceCapOf(spell, query) : null;
  const scaling = scalingOf(spell, caster.edition);
  let average = 0;
  for (const { part, kept } of shareDice(parts, caster.level, cap)) {
    let left = kept;
    for (const roll of part.word.damage ?? []) {
      const amount = quantityOf(roll, caster.level, scaling, left);
      left -= amount.worked?.dice ?? 0;
      average += averageOf(amount);
    }
  }
  return average;
}

/** Every set of damage words that at least one of the frames, which share a `damageKey`, has room for. */
export function seedsOf(frames: Frame[], query: Query): Seed[] {
  const [first] = frames;
  if (!first) return [];
  const damaging = first.candidates.flatMap((_, i) =>
    frames.some(({ candidates }) => candidates[i]?.part.word.damage) ? i : [],
  );
  const seeds: Seed[] = [];

  function grow(spell: Spell, words: number[], parts: Part[], open: { frame: Frame; key: number }[], from: number) {
    seeds.push({ words, frames: open.map(({ frame }) => frame), damage: averageDamage(spell, parts, query) });
    if (spell.parts.length + words.length >= query.maxWords) return;
    for (let at = from; at < damaging.length; at++) {
      const word = damaging[at] ?? 0;
      const still: typeof open = [];
      let part: Part | undefined;
      for (const { frame, key } of open) {
        const candidate = frame.candidates[word];
        if (!candidate || !frame.ways.has(key + levelKey(candidate.level))) continue;
        still.push({ frame, key: key + levelKey(candidate.level) });
        ({ part } = candidate);
      }
      if (part && !parts.some((other) => other.word.id === part.word.id))
        grow(spell, [...words, word], [...parts, part], still, at + 1);
    }
  }

  grow(
    first.spell,
    [],
    damageParts(first.spell),
    frames.map((frame) => ({ frame, key: 0 })),
    0,
  );
  return seeds;
}

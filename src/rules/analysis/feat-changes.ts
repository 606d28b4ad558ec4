import { endsOnDischarge, mapFigures } from '../bases/stat-line';
import type { ChosenFeat, Part } from '../model';
import { ENERGIES } from '../vocabulary';
import type { Damage, EffectWord, Figure } from '../words/effect-word';
import type { FeatId } from '../words/feats';
import type { TargetWord } from '../words/targets';

type Change = (
  word: EffectWord,
  chosen: ChosenFeat,
  target: TargetWord | null,
) => Partial<EffectWord> | false | undefined;

export const isEnergy = (type: string) => ENERGIES.some((energy) => energy === type);

export const canPersist = ({ duration }: EffectWord) =>
  duration.kind === 'timed' ||
  (duration.kind === 'varies' && Boolean(duration.timed) && !endsOnDischarge(duration.line));

export const hasFixedRange = (target: TargetWord | null) =>
  target?.range === 'personal' || typeof target?.range === 'number';

/** The rolls within a base's damage line change with the rest. */
function eachRoll({ damage }: EffectWord, change: (roll: Damage) => Damage) {
  const inLine = (figure: Figure) => ('type' in figure ? change(figure) : figure);
  const rolls = damage?.map((roll) => ({
    ...change(roll),
    printed: mapFigures(roll.printed, inLine),
    remark: mapFigures(roll.remark, inLine),
  }));
  return rolls && { damage: rolls };
}

function intensified<Roll extends Partial<Damage>>(roll: Roll): Roll {
  const { dice = 0, levelsPerDie, maxDice } = roll;
  return levelsPerDie && maxDice ? { ...roll, maxDice: maxDice + dice * Math.floor(5 / levelsPerDie) } : roll;
}

/** The feats that rewrite the words themselves, before any cap is applied (R3). A change of type comes first. */
const CHANGES: [feat: FeatId, change: Change][] = [
  [
    'energy-substitution',
    (word, { energy }) =>
      energy &&
      word.descriptors?.some(isEnergy) && {
        descriptors: [...word.descriptors.filter((id) => !isEnergy(id)), energy],
        ...eachRoll(word, (roll) => (isEnergy(roll.type) ? { ...roll, type: energy } : roll)),
      },
  ],
  ['elemental', (word, { energy }) => energy && eachRoll(word, (roll) => ({ ...roll, type: energy }))],
  [
    'subdual-substitution',
    (word) => word.descriptors?.some(isEnergy) && eachRoll(word, (roll) => ({ ...roll, nonlethal: true })),
  ],
  ['merciful', (word) => eachRoll(word, (roll) => ({ ...roll, nonlethal: true }))],
  [
    'intensified',
    (word) =>
      eachRoll(word, (roll) => ({
        ...intensified(roll),
        againstOutsiders: roll.againstOutsiders && intensified(roll.againstOutsiders),
      })),
  ],
  [
    'persistent-3-5',
    (word, _, target) =>
      hasFixedRange(target) &&
      canPersist(word) && { duration: { ...word.duration, kind: 'timed', length: { flat: 24, unit: 'hour' } } },
  ],
];

export const DAMAGE_FEATS = CHANGES.map(([id]) => id).filter((id) => id !== 'persistent-3-5');

export function applyFeats(parts: Part[], feats: readonly ChosenFeat[], target: TargetWord | null): void {
  for (const [id, change] of CHANGES) {
    const chosen = feats.find(({ feat }) => feat.id === id);
    if (chosen) for (const part of parts) part.word = { ...part.word, ...change(part.word, chosen, target) };
  }
}

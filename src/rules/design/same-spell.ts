import type { Design } from './design';

/** JSON whose text does not depend on the order of fields. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, item: unknown) =>
    item && typeof item === 'object' && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item,
  );

/** Equal for designs of the same words and choices. Order, name, notes, a charge and the split of the dice do not count. */
export function wordsKey({
  name,
  notes: _notes,
  extraLevels: _charge,
  base,
  effects,
  metamagic,
  meta,
  targetBoost,
  ...rest
}: Design): string {
  return canonical({
    ...rest,
    // A spell that is only a name has no words to tell it by.
    name: rest.ordinary && !base ? name : undefined,
    targetBoost: targetBoost || undefined,
    meta: meta?.length ? meta.toSorted() : undefined,
    base: base && { ...base, dice: undefined },
    effects: effects.map(({ word, boosts = [], custom }) => canonical([word, boosts.toSorted(), custom])).sort(),
    metamagic: metamagic.map(({ levels = 1, ...choice }) => canonical({ ...choice, levels })).sort(),
  });
}

export const sameWords = (a: Design, b: Design) => wordsKey(a) === wordsKey(b);

/** Equal for exact duplicates. */
export const designKey = (design: Design) =>
  JSON.stringify([
    wordsKey(design),
    design.name ?? '',
    design.notes ?? '',
    design.extraLevels,
    design.base?.dice,
    design.effects.flatMap(({ word, dice }) => (dice === undefined ? [] : word + dice)).sort(),
  ]);

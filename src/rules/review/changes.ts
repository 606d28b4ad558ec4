import type { WordRef } from '../analysis/notes';
import type { Design } from '../design/design';
import { holds, withMeta } from '../design/edits';
import { designKey } from '../design/same-spell';

const wordsOf = ({ target, effects, metamagic, meta = [] }: Design): WordRef[] => [
  ...(target ? [{ kind: 'target' as const, id: target }] : []),
  ...effects.map(({ word }) => ({ kind: 'effect' as const, id: word })),
  ...metamagic.map(({ feat }) => ({ kind: 'feat' as const, id: feat })),
  ...meta.map((id) => ({ kind: 'meta' as const, id })),
];

/** How a later version of a spell differs. `choices` covers all that is not a whole word, the name or the notes. */
export function changesBetween(before: Design, after: Design) {
  const onlyIn = (design: Design, other: Design) => wordsOf(design).filter((word) => !holds(other, word));
  const sharedKey = (design: Design, other: Design) =>
    designKey({
      ...withMeta(design, design.meta?.filter((id) => holds(other, { kind: 'meta', id })) ?? []),
      name: undefined,
      notes: undefined,
      target: null,
      targetBoost: design.target === other.target ? design.targetBoost : undefined,
      customTarget: design.target === other.target ? design.customTarget : undefined,
      effects: design.effects.filter(({ word }) => holds(other, { kind: 'effect', id: word })),
      metamagic: design.metamagic.filter(({ feat }) => holds(other, { kind: 'feat', id: feat })),
    });
  return {
    added: onlyIn(after, before),
    removed: onlyIn(before, after),
    choices: sharedKey(before, after) !== sharedKey(after, before),
    name: (before.name ?? '') !== (after.name ?? ''),
    notes: (before.notes ?? '') !== (after.notes ?? ''),
  };
}

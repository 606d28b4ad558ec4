import type { WordRef } from '../analysis/notes';
import { RULESET_IDS } from '../design/design';
import { rulesetOf } from '../rulesets/by-id';

/** Every published word of every ruleset, once. */
export const ALL_WORDS: readonly WordRef[] = (
  [
    ['target', 'targets'],
    ['effect', 'effects'],
    ['feat', 'feats'],
    ['meta', 'metas'],
  ] as const
).flatMap(([kind, table]) =>
  Array.from(new Set(RULESET_IDS.flatMap((id) => [...rulesetOf(id)[table].keys()])), (id) => ({ kind, id })),
);

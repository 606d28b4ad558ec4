import { expect, test } from 'vitest';
import { RULESET_IDS } from '../design/design';
import { rulesetOf } from '../rulesets/by-id';
import { usageOf } from './purposes';

test('every published word has a purpose and a known bearing', () => {
  const words = RULESET_IDS.flatMap((id) => [...rulesetOf(id).effects.values()]);
  const unlabelled = words.filter((word) => usageOf(word).bearing === 'unknown' || !usageOf(word).purposes.length);
  expect(unlabelled.map(({ id }) => id)).toEqual([]);
});

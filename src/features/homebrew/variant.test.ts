import { expect, test } from 'vitest';
import { homebrewEntryWith } from '../../formats/schema/homebrew-entry';
import { ENGLISH } from '../../i18n/en/language';
import { targetWordOf } from '../../rules/analysis/spell';
import { RULESET_IDS } from '../../rules/design/design';
import { rulesetOf } from '../../rules/rulesets/by-id';
import { ALL_WORDS } from '../../rules/words/all-words';
import { entryOf } from './entry-values';
import { schemaFor } from './form-values';
import { targetOf } from './target-values';
import { variantOf } from './variant';

test('every published word starts a variant that can be saved as it is', () => {
  for (const word of ALL_WORDS) {
    const starts = RULESET_IDS.flatMap((id) => variantOf(word, rulesetOf(id), ENGLISH) ?? []);
    expect(starts.length).toBeGreaterThan(0);
    for (const { kind, values } of starts) {
      expect(schemaFor(kind).safeParse(values).error, word.id).toBeUndefined();
      expect(homebrewEntryWith({}).safeParse(entryOf(kind, values)).error, word.id).toBeUndefined();
    }
  }
});

test('a target word’s variant aims as the original does, or says what it loses', () => {
  for (const ruleset of RULESET_IDS.map((id) => rulesetOf(id)))
    for (const { id, aim, range, minimum, adds, family } of ruleset.targets.values()) {
      const { values, original } = variantOf({ kind: 'target', id }, ruleset, ENGLISH);
      if (id === 'projected') expect(original.losses).toEqual(['projected']);
      else
        expect(targetWordOf('homebrew:X', targetOf(values), ruleset)).toMatchObject({
          aim,
          range,
          minimum,
          adds,
          family,
        });
    }
});

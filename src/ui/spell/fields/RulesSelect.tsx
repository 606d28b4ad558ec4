import { formText } from '../../../i18n/en/forms';
import type { RulesetId } from '../../../rules/design/design';
import { RULESET_IDS } from '../../../rules/design/design';
import { useNames, useText } from '../../../state/language';
import { Select } from '../../kit/Select';

/** A link or a file names its rules, and a typed name need not. */
export function RulesSelect({ value, onChange }: { value: RulesetId; onChange(rules: RulesetId): void }) {
  const { typedRules } = useText(formText);
  const { rulesets } = useNames();
  return (
    <Select
      labelled
      label={typedRules}
      value={value}
      options={RULESET_IDS.map((id) => [id, rulesets[id]])}
      onChange={onChange}
    />
  );
}

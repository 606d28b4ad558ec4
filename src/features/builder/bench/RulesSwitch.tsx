import { memo } from 'react';
import { builderText } from '../../../i18n/en/builder';
import { RULESET_IDS } from '../../../rules/design/design';
import { useDraft } from '../../../state/draft';
import { useLanguage, useNames, useText } from '../../../state/language';
import { Segments } from '../../../ui/kit/Segments';

export const RulesSwitch = memo(function RulesSwitch() {
  const language = useLanguage();
  const t = useText(builderText);
  const { rulesets } = useNames();
  const rules = useDraft(({ design }) => design.rules);
  return (
    <Segments
      label={t.rules}
      value={rules}
      options={RULESET_IDS.map((id) => [id, rulesets[id]])}
      onChange={async (id) => id !== rules && (await import('./switch-rules')).switchRules(id, language)}
    />
  );
});

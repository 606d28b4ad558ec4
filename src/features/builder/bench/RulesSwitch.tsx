import { builderText } from '../../../i18n/en/builder';
import { RULESET_IDS } from '../../../rules/design/design';
import type { Analysis } from '../../../rules/model';
import { useLanguage, useNames, useText } from '../../../state/language';
import { Segments } from '../../../ui/kit/Segments';
import { switchRules } from './switch-rules';

export function RulesSwitch({ analysis }: { analysis: Analysis }) {
  const language = useLanguage();
  const t = useText(builderText);
  const { rulesets } = useNames();
  const { rules } = analysis.spell.design;
  return (
    <Segments
      label={t.rules}
      value={rules}
      options={RULESET_IDS.map((id) => [id, rulesets[id]])}
      onChange={(id) => id !== rules && switchRules(analysis, id, language)}
    />
  );
}

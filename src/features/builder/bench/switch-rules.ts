import { conversionText } from '../../../i18n/en/conversion';
import type { Language } from '../../../i18n/language';
import { conversionLines } from '../../../present/conversion';
import { namesIn } from '../../../present/names';
import { convert } from '../../../rules/design/convert';
import type { RulesetId } from '../../../rules/design/design';
import { hasWords } from '../../../rules/design/design';
import type { Analysis } from '../../../rules/model';
import { setDesign } from '../../../state/tab/draft';
import { offerDraftUndo } from '../../../state/tab/open-in-builder';

/** Converts the draft to other rules, and says what changed. It is one step of the history, and changes no caster. */
export function switchRules(analysis: Analysis, rules: RulesetId, language: Language): void {
  const t = language.text(conversionText);
  const n = namesIn(language);
  const { design, changes } = convert(analysis, rules);
  setDesign(design);
  if (!hasWords(analysis.spell.design)) return;
  const lines = conversionLines(changes, language);
  offerDraftUndo([t.switched(n.rulesets[rules]), ...lines].join(n.space));
}

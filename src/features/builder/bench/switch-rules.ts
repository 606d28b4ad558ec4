import { conversionText } from '../../../i18n/en/conversion';
import type { Language } from '../../../i18n/language';
import { say } from '../../../i18n/messages';
import { namesIn } from '../../../present/names';
import { analyze } from '../../../rules/analysis/analyze';
import type { Conversion } from '../../../rules/design/convert';
import { convert } from '../../../rules/design/convert';
import type { RulesetId } from '../../../rules/design/design';
import { hasWords } from '../../../rules/design/design';
import { rulesetOf } from '../../../rules/rulesets/by-id';
import { setDraft, useDraft } from '../../../state/draft';
import { offerDraftUndo } from '../../../state/draft-undo';
import { setCaster, useSettings } from '../../../state/settings';
import { loadSpellLists, needsSpellLists } from '../../../state/spell-lists';

/** Converts the draft to other rules, and says what changed. */
export async function switchRules(rules: RulesetId, language: Language): Promise<void> {
  const t = language.text(conversionText);
  const n = namesIn(language);
  const spells = needsSpellLists(useDraft.getState().design) ? await loadSpellLists() : undefined;
  const { design: before } = useDraft.getState();
  const { caster } = useSettings.getState();
  const { design, changes } = convert(analyze(before, caster, { spells }), rules);
  setDraft(design);
  // Someone who has not described her caster is taken to play the game that the rules were written for.
  if (!caster.class) setCaster({ ...caster, edition: rulesetOf(rules).edition });
  if (!hasWords(before)) return;
  const undo = () => {
    setDraft(before);
    setCaster(caster);
  };
  const lines = changes.length ? changes.map((change) => say<Conversion, string>(t.changes, change, n)) : [t.unchanged];
  offerDraftUndo([t.switched(n.rulesets[rules]), ...lines].join(n.space), undo, language);
}

import { conversionText } from '../i18n/en/conversion';
import type { Language } from '../i18n/language';
import { say } from '../i18n/messages';
import type { Conversion } from '../rules/design/convert';
import { namesIn } from './names';
import { noteLine } from './notes';
import { aimText } from './words/target-boost';

/** What a change of ruleset did to a design, sentence by sentence. */
export function conversionLines(changes: readonly Conversion[], language: Language): string[] {
  const t = language.text(conversionText);
  if (changes.length === 0) return [t.unchanged];
  return changes.flatMap((change) => {
    if (change.code === 'aim-changed')
      return t.aimChanged(aimText(change.from, language), aimText(change.to, language));
    if (change.code === 'slot-raised') return noteLine({ code: 'needs-slot', slot: change.slot }, language).text;
    const reasons = 'problems' in change ? change.problems.map((problem) => noteLine(problem, language).text) : [];
    return [say<typeof change, string>(t.changes, change, namesIn(language)), ...reasons];
  });
}

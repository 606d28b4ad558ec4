import { reviewText } from '../i18n/en/review';
import type { Language } from '../i18n/language';
import type { Design } from '../rules/design/design';
import type { Verdict } from '../rules/review/verdict';
import { namesIn } from './names';
import { spellName } from './spell-name';
import { titleOf } from './titles';

/** The decision, then what was judged and all that the GM added. */
export function verdictLines(verdict: Verdict, language: Language): [string, ...string[]] {
  const t = language.text(reviewText);
  const { design, class: classId, decision, comment, extraLevels, counter } = verdict;
  const words = (judged: Design) => spellName(judged, language);
  return [
    t.decisions[decision],
    t.judged(words(design), classId && namesIn(language).classes[classId]),
    ...(extraLevels ? [t.charged(extraLevels)] : []),
    ...(comment ? [t.commented(comment)] : []),
    ...(counter ? [t.proposed(words(counter))] : []),
  ];
}

export function verdictsAsText(verdicts: readonly Verdict[], language: Language): string {
  const { labelled } = namesIn(language);
  return verdicts
    .map((verdict) => {
      const [decision, ...lines] = verdictLines(verdict, language);
      return [labelled(titleOf(verdict.design, language), decision), ...lines].join('\n');
    })
    .join('\n\n');
}

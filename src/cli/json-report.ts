import type { Language } from '../i18n/language';
import { noteLine } from '../i18n/notes';
import { spellName } from '../i18n/spell-name';
import { castingClasses } from '../rules/analyze';
import type { Verdict } from './verdict';

/** Scripts and bots depend on these fields: add to them, but never rename or remove one. */
function jsonEntry(verdict: Verdict, language: Language) {
  if ('error' in verdict) return { input: verdict.input, error: verdict.error };
  const { analysis, claims, link } = verdict;
  const { design, parts } = analysis.spell;
  return {
    name: spellName(design, language),
    link,
    design,
    legal: analysis.legal,
    problems: analysis.problems.map((problem) => ({ code: problem.code, message: noteLine(problem, language).text })),
    schools: [...new Set(parts.map(({ word }) => word.school))].sort(),
    classes: Object.fromEntries(
      castingClasses(analysis).map(({ casterClass, level, saves, diceCap, dice }) => [
        casterClass.id,
        { level, saves: saves.value, diceCap: diceCap.value, dice: dice.value },
      ]),
    ),
    claims,
  };
}

export function jsonReport(verdicts: readonly Verdict[], language: Language): string {
  const entries = verdicts.map((verdict) => jsonEntry(verdict, language));
  return JSON.stringify(entries, null, 2);
}

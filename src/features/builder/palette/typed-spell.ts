import { INPUT_LIMITS, limitFor } from '../../../formats/limits';
import { findLinks } from '../../../formats/links/find-links';
import { readSubmissions } from '../../../formats/paste/submissions';
import { builderText } from '../../../i18n/en/builder';
import { fittingRules } from '../../../i18n/failure';
import type { Language } from '../../../i18n/language';
import { namesIn } from '../../../present/names';
import { claimSubject, failureMessage, glossNote } from '../../../present/reading';
import { analyze } from '../../../rules/analysis/analyze';
import type { Design, RulesetId } from '../../../rules/design/design';
import { checkClaims } from '../../../rules/review/claims';
import type { CasterChoice, Viewpoint } from '../../../rules/viewpoint';
import { readingOptions } from '../../../state/reading-options';
import { visitedBy, withSpellLists } from '../../../state/viewpoint';

export type TypedSpell =
  | { kind: 'spell'; design: Design; caster?: CasterChoice; doubts: string[] }
  /** A link that has a page of its own, or more than one spell, which belong in the spellbook. */
  | { kind: 'link'; fragment: string }
  | { kind: 'several' }
  /** `certain`: the text was meant as a spell, so the message matters even if it also matches words. */
  | { kind: 'error'; message: string; certain: boolean; rules?: RulesetId };

/** Reads the search box as a spell. Null when it is only a search. */
export async function readTypedSpell(
  text: string,
  rules: RulesetId,
  own: Viewpoint,
  language: Language,
): Promise<TypedSpell | null> {
  const [link, ...others] = findLinks(text);
  if (limitFor(text) === 'parcel') return { kind: 'several' };
  const certain = text.length > INPUT_LIMITS.line || link !== undefined;
  const reading = readSubmissions(text, await readingOptions(text, rules));
  if (!reading.ok && reading.failure.code === 'campaign-not-spell') return { kind: 'several' };
  if (!reading.ok) return { kind: 'error', message: failureMessage(reading.failure, language), certain };
  const found = reading.value.filter(({ kind }) => kind !== 'skipped');
  const isAlone =
    new Set(found.map(({ line }) => line)).size === 1 &&
    (found.length === 1 || found.every(({ kind }) => kind !== 'link'));
  if (link && others.length === 0 && /^#\/[bcvx]/.test(link.fragment) && (isAlone || found.length === 0))
    return { kind: 'link', fragment: link.fragment };
  const [spell] = found;
  if (found.length > 1 || spell?.kind === 'link') return { kind: 'several' };
  if (spell?.kind === 'error')
    return {
      kind: 'error',
      message: failureMessage(spell.failure, language),
      certain,
      rules: fittingRules(spell.failure),
    };
  if (spell?.kind !== 'spell') return null;

  const { design, caster, claims, gloss } = spell;
  const wordCount =
    design.effects.length + design.metamagic.length + (design.meta?.length ?? 0) + (design.target ? 1 : 0);
  if (wordCount < 2 && !design.base && !certain && claims.length === 0 && !design.effects[0]?.boosts?.length)
    return null;

  const n = namesIn(language);
  const viewpoint = await withSpellLists(caster ? visitedBy(caster, own) : own, design);
  const wrongClaims = checkClaims(analyze(design, viewpoint), claims)
    .filter(({ holds }) => !holds)
    .map(({ class: id, level, actual }) => {
      const t = language.text(builderText);
      const claim = n.classLevel(claimSubject(id, language), level);
      return id === null && actual === null ? t.bareClaimUncastable(claim) : t.claimWrong(claim, actual);
    });
  const doubts = gloss ? [...wrongClaims, glossNote(gloss, design, language)] : wrongClaims;
  return { kind: 'spell', design, caster, doubts };
}

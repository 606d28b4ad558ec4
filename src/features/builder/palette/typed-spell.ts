import { readSubmissions } from '../../../formats/files/submissions';
import { INPUT_LIMITS } from '../../../formats/limits';
import { findLinks } from '../../../formats/links/find-links';
import { builderText } from '../../../i18n/en/builder';
import type { Language } from '../../../i18n/language';
import { namesIn } from '../../../present/names';
import { failureMessage, glossNote } from '../../../present/reading';
import { analyze } from '../../../rules/analysis/analyze';
import { ANY_CASTER, type Caster, type Design, type RulesetId } from '../../../rules/design/design';
import { checkClaims } from '../../../rules/review/claims';
import { readingOptions } from '../../../state/reading-options';
import { loadSpellLists, needsSpellLists } from '../../../state/spell-lists';

export type TypedSpell =
  | { ok: true; design: Design; caster?: Caster; doubts: string[] }
  /** `certain`: the text was meant as a spell, so the message matters even if it also matches words. */
  | { ok: false; message: string; certain: boolean };

/** Reads the search box as a spell. Null when it is only a search. */
export async function readTypedSpell(text: string, rules: RulesetId, language: Language): Promise<TypedSpell | null> {
  const certain = text.length > INPUT_LIMITS.line || findLinks(text).length > 0;
  const reading = readSubmissions(text, await readingOptions(text, rules));
  if (!reading.ok) return { ok: false, message: failureMessage(reading.failure, language), certain };
  const spell =
    reading.value.find(({ kind }) => kind === 'spell') ?? reading.value.find(({ kind }) => kind === 'error');
  if (spell?.kind === 'error') return { ok: false, message: failureMessage(spell.failure, language), certain };
  if (spell?.kind !== 'spell') return null;

  const { design, caster, claims, gloss } = spell;
  const wordCount =
    design.effects.length + design.metamagic.length + (design.meta?.length ?? 0) + (design.target ? 1 : 0);
  if (wordCount < 2 && !design.base && !certain && claims.length === 0 && !design.effects[0]?.boosts?.length)
    return null;
  const spells = needsSpellLists(design) ? await loadSpellLists() : undefined;
  const n = namesIn(language);
  const wrongClaims = checkClaims(analyze(design, caster ?? ANY_CASTER, { spells }), claims)
    .filter(({ holds }) => !holds)
    .map((claim) =>
      language.text(builderText).claimWrong(n.classLevel(n.classes[claim.class], claim.level), claim.actual),
    );
  return {
    ok: true,
    design,
    caster,
    doubts: gloss ? [...wrongClaims, glossNote(gloss, design, language)] : wrongClaims,
  };
}

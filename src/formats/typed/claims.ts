import { readingText } from '../../i18n/en/reading';
import { termText } from '../../i18n/en/terms';
import type { Language } from '../../i18n/language';
import { hasUnspaced } from '../../i18n/scripts';
import type { Claim } from '../../rules/review/claims';
import { CLASS_IDS, type ClassId } from '../../rules/vocabulary';

export interface ClaimReader {
  /** Every claim, wherever it stands. */
  within(text: string): Claim[];
  /** The claims that end a text, and what stands before them. */
  trailing(text: string): { before: string; claims: Claim[] };
}

/** Reads "wizard 5", "Sor/Wiz 5", "cleric level 3" and "level 3 cleric". */
export function claimReader(languages: readonly Language[]): ClaimReader {
  const typed = languages.map((language) => language.text(readingText).typed);
  const classes = new Map<string, ClassId>();
  for (const id of CLASS_IDS) {
    for (const language of languages) classes.set(language.text(termText).classes[id].toLowerCase(), id);
    for (const short of typed.flatMap((text) => text.classAbbreviations[id])) classes.set(short, id);
  }

  const anyOf = (options: Iterable<string>) => `(?:${[...options].sort((a, b) => b.length - a.length).join('|')})`;
  const oneClass = `(?<![a-z])${anyOf(classes.keys())}(?![a-z])`;
  const filler = anyOf(typed.flatMap((text) => text.fillers));
  const classList = `${oneClass}(?: ?(?:[/,&、・]|${filler}) ?${oneClass}){0,${CLASS_IDS.length}}`;
  const level = `(?<![a-z])${anyOf(typed.flatMap((text) => text.level))}\\.? ?`;
  // As in 法师5环 and 5环法师.
  const counters = typed.flatMap((text) => text.level).filter(hasUnspaced);
  const forms = [
    `${classList}[ .:]{0,2}(?:${level})?\\d\\d?(?![\\da-z])${anyOf(counters)}?`,
    ...(counters.length ? [`(?<![\\d+])\\d${anyOf(counters)}${classList}(?!\\d)`] : []),
    `${level}\\d\\d? ${classList}`,
  ];
  const claim = new RegExp(forms.join('|'), 'gi');
  const className = new RegExp(oneClass, 'gi');
  const gapBetweenClaims = new RegExp(`^[^\\p{L}\\p{N}]*(?:${filler}[^\\p{L}\\p{N}]*)?$`, 'iu');

  const claimsIn = (group: string): Claim[] =>
    (group.match(className) ?? []).flatMap((name) => {
      const id = classes.get(name.toLowerCase());
      return id ? [{ class: id, level: Number(group.match(/\d+/)?.[0]) }] : [];
    });

  return {
    within: (text) => (text.match(claim) ?? []).flatMap(claimsIn),
    trailing(text) {
      const claims: Claim[] = [];
      let end = text.length;
      for (const { 0: group, index } of [...text.matchAll(claim)].reverse()) {
        if (!gapBetweenClaims.test(text.slice(index + group.length, end))) break;
        claims.unshift(...claimsIn(group));
        end = index;
      }
      const before = text.slice(0, end);
      return { before: claims.length > 0 ? before.replace(/[([] ?$/, '').trim() : before, claims };
    },
  };
}

import { readingText } from '../../i18n/en/reading';
import type { Failure } from '../../i18n/failure';
import { ENGLISH } from '../../i18n/language';
import { hasUnspaced } from '../../i18n/scripts';
import { DESIGN_LIMITS, type Design, RULESET_IDS, type RulesetId } from '../../rules/design/design';
import { wordsKey } from '../../rules/design/same-spell';
import type { Claim } from '../../rules/review/claims';
import { INPUT_LIMITS, pastLimit } from '../limits';
import { type Reading, read, refused } from '../reading';
import { assemble } from './assemble';
import type { BaseOptions } from './base';
import { type Lexicon, lexiconOf, type Word } from './lexicon';
import { stripMarkup } from './markup';
import { type Scan, scan } from './scan';

export interface TypedOptions extends BaseOptions {
  rules: RulesetId;
}

export interface TypedSpell {
  design: Design;
  claims: Claim[];
  /** An English gloss that names other words than the title that it follows. */
  gloss?: string;
}

/** Reads one spell's name, with any title before it and any claims after it. */
export function readTypedName(text: string, rules: RulesetId, options: BaseOptions = {}): Reading<TypedSpell> {
  return readTypedLine(text, { rules, ...options }).reading;
}

/** As `readTypedName`, and tells whether the line is chat rather than a spell or an attempt at one. */
export function readTypedLine(
  text: string,
  { rules, ...options }: TypedOptions,
): { reading: Reading<TypedSpell>; isChat: boolean } {
  if (text.length > INPUT_LIMITS.line) return { reading: refused(pastLimit('line')), isChat: false };

  const marked = rulesetMark(stripMarkup(text), lexiconOf(rules, options.languages));
  const lexicon = lexiconOf(marked.rules ?? rules, options.languages);
  const { before, claims: trailing } = lexicon.claims.trailing(marked.text);
  const { title, found, gloss } = splitGloss(before, lexicon);
  const { name, claims: leading } = readTitle(title, lexicon);
  const claims = [...leading, ...trailing];
  const design = assemble(found, lexicon, options);
  const isChat =
    claims.length === 0 && found.base === undefined && (design.ok ? found.chosen.length < 2 : !isMostlyWords(found));

  const remark = !design.ok && remarkAfterClaim(before, lexicon);
  if (remark) return { reading: refused({ code: 'after-claim', text: remark }), isChat: false };
  if (!design.ok)
    return { reading: isChat ? design : refused(underOtherRules(design.failure, before, lexicon, options)), isChat };
  if (name.length > DESIGN_LIMITS.name) {
    return { reading: refused({ code: 'too-large', what: 'name', limit: DESIGN_LIMITS.name }), isChat };
  }
  return {
    reading: read({ design: { ...design.value, ...(name && { name }) }, claims, ...(gloss && { gloss }) }),
    isChat,
  };
}

/** "(official)" or "(house)" anywhere in the line sets its rules. */
function rulesetMark(line: string, lexicon: Lexicon): { text: string; rules?: RulesetId } {
  for (const { 0: mark, 1: inside = '' } of line.matchAll(/[([]([^()[\]]*)[)\]]/g)) {
    const rules = RULESET_IDS.find((id) => lexicon.is(id, inside.trim().toLowerCase()));
    if (rules) return { text: line.replace(mark, ' ').trim(), rules };
  }
  return { text: line };
}

/** In "Cone Fire Blast (wizard 3) if that is fine", what follows the claim. Such a line must not pass for chat. */
function remarkAfterClaim(text: string, lexicon: Lexicon): string | undefined {
  const claim = [...text.matchAll(/\([^()]*\)/g)].findLast(([brackets]) => lexicon.claims.within(brackets).length > 0);
  const remark = claim && text.slice(claim.index + claim[0].length).trim();
  if (!claim || remark?.includes(':')) return undefined;
  return scan(lexicon.tokenize(text.slice(0, claim.index)), lexicon).chosen.length > 0 ? remark : undefined;
}

/** A better account of a failure, if the name would read under another ruleset. */
function underOtherRules(failure: Failure, name: string, { rules }: Lexicon, options: BaseOptions): Failure {
  if (failure.code !== 'unknown-word' && failure.code !== 'stray-modifier') return failure;
  const fitting = RULESET_IDS.find((id) => {
    const lexicon = lexiconOf(id, options.languages);
    return id !== rules && assemble(splitTitle(name, lexicon).found, lexicon, options).ok;
  });
  const [mark] = fitting ? (options.languages?.[0] ?? ENGLISH).text(readingText).typed[fitting] : [];
  return mark ? { code: 'other-rules', text: failure.text, mark } : failure;
}

const isMostlyWords = ({ wordlike, other }: Scan) => wordlike >= 2 && wordlike > other;

const holds = ({ chosen }: Scan, kind: Word['kind']) => chosen.some(({ word }) => word.kind === kind);

/** Chinese and Japanese titles are often followed by their English in brackets, which is only compared with them. */
function splitGloss(text: string, lexicon: Lexicon): { title: string; found: Scan; gloss?: string } {
  const whole = splitTitle(text, lexicon);
  const [, head = '', gloss = ''] = /^(.*)[([]([^()[\]]*)[)\]] ?$/.exec(text) ?? [];
  if (!hasUnspaced(head.slice(whole.title.length)) || hasUnspaced(gloss) || !/[a-z]{3}/i.test(gloss)) return whole;
  const bare = splitTitle(head, lexicon);
  const isChoice = !whole.found.failure && whole.found.chosen.length === bare.found.chosen.length;
  if (isChoice || bare.found.chosen.length === 0 || lexicon.is('homebrew', gloss.toLowerCase())) return whole;
  const wordsOf = (found: Scan) => {
    const design = assemble(found, lexicon, {});
    return design.ok && wordsKey({ ...design.value, effects: design.value.effects.map(({ word }) => ({ word })) });
  };
  return wordsOf(scan(lexicon.tokenize(gloss), lexicon)) === wordsOf(bare.found)
    ? bare
    : { ...bare, gloss: gloss.trim() };
}

/** A colon ends a title, as in "Inferno: Cone Fire Blast", unless it only parts words, as in "Cone: Fire Blast". */
function splitTitle(text: string, lexicon: Lexicon): { title: string; found: Scan } {
  const scanOf = (pieces: string[]) => scan(lexicon.tokenize(pieces.join(':')), lexicon);
  const pieces = splitAtColons(text);
  let start = pieces.length - 1;
  let found = scanOf(pieces.slice(start));
  // A name has a place for metamagic, a target and effects, so it needs no more than a few pieces.
  while (start > 0 && pieces.length - start < 4 && continues(scanOf(pieces.slice(start - 1, start)), found)) {
    found = scanOf(pieces.slice(--start));
  }
  return { title: pieces.slice(0, start).join(':'), found };
}

/** A colon in brackets belongs to a choice, or to the time of a chat message. */
function splitAtColons(text: string): string[] {
  const colons = [...text.matchAll(/[([][^()[\]]*|:/g)].filter(([match]) => match === ':').map(({ index }) => index);
  return [-1, ...colons].map((colon, i) => text.slice(colon + 1, colons[i]));
}

function continues(left: Scan, right: Scan): boolean {
  if (right.wordlike + right.other === 0) return true;
  if (right.chosen.length === 0 && right.base === undefined && left.chosen.length >= 2) return true;
  if (holds(left, 'target') && holds(right, 'target')) return false;
  // A slip beside the target word is reported, rather than taken for a title.
  if (left.failure) return isMostlyWords(left) && !holds(right, 'target') && holds(left, 'target');
  if (holds(left, 'target') || !(holds(right, 'effect') || right.base)) return left.wordlike > 0;
  // "Maximized:" is a feat, but "Max:" is a speaker and "Inferno:" a title.
  return left.wordlike > 0 && !left.abbreviated && !holds(left, 'effect');
}

/** "Wizard 5:" and "Storm Fan (wizard 5):" hold a claim; "Dark Wizard 2:" is only a title. */
function readTitle(title: string, lexicon: Lexicon): { name: string; claims: Claim[] } {
  const { before, claims } = lexicon.claims.trailing(title);
  const hasClaims = before === '' || /[)\]] ?$/.test(title);
  const name = (hasClaims ? before : title).trim().replace(/^["“](.*)["”]$/, '$1');
  return { name, claims: hasClaims ? claims : [] };
}

import { cardOf } from '../i18n/card';
import { cliText } from '../i18n/en/cli';
import { termText } from '../i18n/en/terms';
import type { Language } from '../i18n/language';
import { plainCard } from '../i18n/plain-card';
import type { CheckedClaim } from '../rules/claims';
import { tally, type Verdict } from './verdict';

const DIVIDER = `\n\n${'-'.repeat(40)}\n\n`;
const LONGEST_QUOTE = 200;

export const shortened = (text: string) => (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

export const placed = (place: string | undefined, message: string, language: Language) =>
  place ? language.text(termText).labelled(place, message) : message;

function claimLine(claim: CheckedClaim, language: Language): string {
  const t = language.text(cliText);
  const className = language.text(termText).classes[claim.class];
  if (claim.holds) return t.claimHolds(className, claim.level);
  if (claim.actual === null) return t.claimUncastable(className, claim.level);
  return t.claimDiffers(className, claim.level, claim.actual);
}

function textEntry(verdict: Verdict, language: Language): string {
  const t = language.text(cliText);
  if ('error' in verdict) return placed(verdict.place, t.unreadable(shortened(verdict.input), verdict.error), language);
  const card = plainCard(cardOf(verdict.analysis, language, verdict.numbers), language);
  return [card, '', ...verdict.claims.map((claim) => claimLine(claim, language)), t.link(verdict.link)].join('\n');
}

export function textReport(verdicts: readonly Verdict[], language: Language): string {
  const entries = verdicts.map((verdict) => textEntry(verdict, language));
  if (verdicts.length > 1) entries.push(language.text(cliText).summary(tally(verdicts)));
  return entries.join(DIVIDER);
}

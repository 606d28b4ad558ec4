import type { Submission } from '../../formats/paste/submissions';
import type { QueueEntry, Submitted, Unstamped } from '../../formats/schema/records';
import { fittingRules } from '../../i18n/failure';
import type { Language } from '../../i18n/language';
import { failureMessage } from '../../present/reading';
import { withCharge } from '../../rules/design/design';
import { canonical, designKey } from '../../rules/design/same-spell';
import type { Claim } from '../../rules/review/claims';
import type { Verdict } from '../../rules/review/verdict';
import { casterUnder } from '../../rules/rulesets/by-id';
import type { CasterChoice } from '../../rules/viewpoint';

const LONGEST_QUOTE = 2000;

export interface Sender {
  from: string;
  /** For spells whose text names no class. */
  caster: CasterChoice;
}

/** A spell is judged for the caster of its link or book, else for the class that it claims, else for the sender's. */
function casterFor({ caster, claims }: { caster?: CasterChoice; claims: Claim[] }, sender: CasterChoice): CasterChoice {
  if (caster?.class) return caster;
  const named = claims.filter((claim) => claim.class !== null);
  const claimed = named.find((claim) => claim.class === sender.class) ?? named[0];
  return { ...sender, edition: caster?.edition ?? sender.edition, class: claimed?.class ?? sender.class };
}

/** A verdict that came inside a book is left behind: the GM's own is the one that counts. */
export function queueEntryOf(submission: Submission, sender: Sender, language: Language): Unstamped<QueueEntry> | null {
  const input = submission.input.slice(0, LONGEST_QUOTE);
  if (submission.kind === 'skipped' || submission.kind === 'link') return null;
  if (submission.kind === 'error')
    return {
      kind: 'error',
      input,
      cause: failureMessage(submission.failure, language),
      rules: fittingRules(submission.failure),
      from: submission.from || sender.from,
      class: sender.caster.class ?? undefined,
    };
  const { design, claims, gloss, book = '' } = submission;
  const caster = casterUnder(casterFor(submission, sender.caster), design.rules);
  return {
    kind: 'spell',
    design: withCharge(design),
    caster,
    claims,
    gloss,
    from: submission.from || sender.from || book,
    comment: '',
    extraLevels: design.extraLevels ?? 0,
    time: 0,
  };
}

/** Equal for a spell that is pasted a second time. */
export const submittedKey = ({ design, caster, claims, from }: Unstamped<Submitted>) =>
  designKey(design) + canonical([caster, claims, from]);

export function verdictOf({ design, caster, decision, comment, extraLevels, counter, time }: Submitted): Verdict[] {
  return decision ? [{ design, class: caster.class, decision, comment, extraLevels, counter, time }] : [];
}

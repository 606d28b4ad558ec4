import { readSubmissions } from '../../formats/paste/submissions';
import { reviewText } from '../../i18n/en/review';
import { rosterText } from '../../i18n/en/roster';
import type { Language } from '../../i18n/language';
import { shellText } from '../../i18n/link-sections';
import { failureMessage } from '../../present/reading';
import type { RulesetId } from '../../rules/design/design';
import { NOBODY } from '../../rules/viewpoint';
import type { ClassId } from '../../rules/vocabulary';
import { readingOptions } from '../../state/reading-options';
import { playerNames } from '../../state/records/intake';
import { addToQueue } from '../../state/records/submissions';
import { reviewedCampaign } from '../../state/tab/campaign';
import { characterInUse } from '../../state/tab/character';
import { keep } from '../../state/tab/kept';
import { navigate } from '../../state/tab/sheets';
import { showToast } from '../../state/tab/toast';
import { queueEntryOf } from './queue-entries';

interface Options {
  from: string;
  classId: ClassId | null;
  /** The id of the player who is known to have sent it. */
  player?: string;
  rules?: RulesetId;
  /** The id of the line that the text corrects. */
  replacing?: string;
}

/** What the last paste held besides spells. It is shown, but never stored: it is the players' own talk. */
export interface Aside {
  skipped: string[];
  links: string[];
}

export const NO_ASIDE: Aside = { skipped: [], links: [] };
export const ASIDE_KEY = 'review aside';

/** Reads a paste into the queue, and says what it held. A spell that is there already is not added twice. */
export async function queueText(
  text: string,
  { from, classId, player, rules, replacing }: Options,
  language: Language,
): Promise<{ refusal: string } | { first: string | undefined }> {
  const campaign = reviewedCampaign();
  const options = await readingOptions(text, rules, campaign.id);
  const reading = readSubmissions(text, { ...options, speakers: campaign.roster.flatMap(playerNames) });
  if (!reading.ok) return { refusal: failureMessage(reading.failure, language) };

  const edition = campaign.edition ?? characterInUse().caster.edition;
  const sender = { from, player, caster: { ...NOBODY, class: classId, edition } };
  const all = reading.value.flatMap((submission) => queueEntryOf(submission, sender, language) ?? []);
  const skipped = reading.value.flatMap((line) => (line.kind === 'skipped' ? line.input : []));
  const links = reading.value.flatMap((line) => (line.kind === 'link' ? line.fragment : []));
  if (all.length === 0) {
    if (!links[0]) return { refusal: failureMessage({ code: 'empty' }, language) };
    if (links.length > 1) keep(ASIDE_KEY, { skipped, links });
    else navigate(links[0]);
    return { first: undefined };
  }

  const outcome = await addToQueue(campaign.id, all, replacing);
  if (!outcome) return { refusal: language.text(shellText).storage.unsaved };
  if (!replacing) keep(ASIDE_KEY, { skipped, links });
  const { spells, errors, repeated, revised } = outcome.counts;
  const added = language.text(reviewText).added(spells, errors, repeated);
  showToast({ text: revised ? language.text(rosterText).revised(added, revised) : added });
  return { first: outcome.first };
}

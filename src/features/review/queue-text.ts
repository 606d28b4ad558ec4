import { readSubmissions } from '../../formats/paste/submissions';
import type { Submitted } from '../../formats/schema/records';
import { reviewText } from '../../i18n/en/review';
import { shellText } from '../../i18n/en/shell';
import type { Language } from '../../i18n/language';
import { failureMessage } from '../../present/reading';
import type { RulesetId } from '../../rules/design/design';
import { NOBODY } from '../../rules/viewpoint';
import type { ClassId } from '../../rules/vocabulary';
import { readingOptions } from '../../state/reading-options';
import { addToQueue } from '../../state/records/submissions';
import { reviewedCampaign } from '../../state/tab/campaign';
import { characterInUse } from '../../state/tab/character';
import { keep } from '../../state/tab/kept';
import { navigate } from '../../state/tab/sheets';
import { showToast } from '../../state/tab/toast';
import { queueEntryOf, submittedKey } from './queue-entries';

interface Options {
  from: string;
  classId: ClassId | null;
  queued: readonly Submitted[];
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
  { from, classId, queued, rules, replacing }: Options,
  language: Language,
): Promise<{ refusal: string } | { first: string | undefined }> {
  const options = await readingOptions(text, rules);
  const reading = readSubmissions(text, options);
  if (!reading.ok) return { refusal: failureMessage(reading.failure, language) };

  const sender = { from, caster: { ...NOBODY, class: classId, edition: characterInUse().caster.edition } };
  const known = new Set(queued.map(submittedKey));
  const all = reading.value.flatMap((submission) => queueEntryOf(submission, sender, language) ?? []);
  const skipped = reading.value.flatMap((line) => (line.kind === 'skipped' ? line.input : []));
  const links = reading.value.flatMap((line) => (line.kind === 'link' ? line.fragment : []));
  if (all.length === 0) {
    if (!links[0]) return { refusal: failureMessage({ code: 'empty' }, language) };
    if (links.length > 1) keep(ASIDE_KEY, { skipped, links });
    else navigate(links[0]);
    return { first: undefined };
  }

  const spells = all.filter((entry) => entry.kind === 'spell' && !known.has(submittedKey(entry)));
  const errors = all.filter(({ kind }) => kind !== 'spell');
  const ids = await addToQueue(reviewedCampaign().id, [...spells, ...errors], replacing);
  if (!ids) return { refusal: language.text(shellText).storage.unsaved };
  if (!replacing) keep(ASIDE_KEY, { skipped, links });
  const repeated = all.length - spells.length - errors.length;
  showToast({ text: language.text(reviewText).added(spells.length, errors.length, repeated) });
  return { first: ids[0] };
}

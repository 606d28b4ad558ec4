import { readSubmissions } from '../../formats/files/submissions';
import type { Submitted } from '../../formats/schema/records';
import { reviewText } from '../../i18n/en/review';
import { shellText } from '../../i18n/en/shell';
import type { Language } from '../../i18n/language';
import { failureMessage } from '../../present/reading';
import type { RulesetId } from '../../rules/design/design';
import { ANY_CASTER } from '../../rules/design/design';
import type { ClassId } from '../../rules/vocabulary';
import { addToQueue } from '../../state/queue';
import { readingOptions } from '../../state/reading-options';
import { showToast } from '../../state/toast';
import { queueEntryOf, submittedKey } from './queue-entries';

interface Options {
  from: string;
  classId: ClassId | null;
  queued: readonly Submitted[];
  rules?: RulesetId;
}

/** Reads a paste into the queue, and says what it held. A spell that is there already is not added twice. */
export async function queueText(
  text: string,
  { from, classId, queued, rules }: Options,
  language: Language,
): Promise<{ refusal: string } | { first: string | undefined }> {
  const options = await readingOptions(text, rules);
  const reading = readSubmissions(text, options);
  if (!reading.ok) return { refusal: failureMessage(reading.failure, language) };
  if (reading.value.length === 0) return { refusal: failureMessage({ code: 'empty' }, language) };

  const sender = { from, caster: { ...ANY_CASTER, class: classId, edition: options.edition ?? ANY_CASTER.edition } };
  const known = new Set(queued.map(submittedKey));
  const all = reading.value.map((submission) => queueEntryOf(submission, sender, language));
  const spells = all.filter((entry) => entry.kind === 'spell' && !known.has(submittedKey(entry)));
  const others = all.filter(({ kind }) => kind !== 'spell');
  const added = await addToQueue([...spells, ...others]);
  if (!added) return { refusal: language.text(shellText).storage.unsaved };
  const repeated = all.length - spells.length - others.length;
  showToast({ text: language.text(reviewText).added(spells.length, others.length, repeated) });
  return { first: added.result[0] };
}

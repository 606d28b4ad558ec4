import { existsSync } from 'node:fs';
import { readSubmissions } from '../formats/files/submissions';
import { isLoopback } from '../formats/links/spell-link';
import { cliText } from '../i18n/en/cli';
import type { Language } from '../i18n/language';
import { ENGLISH } from '../i18n/language';
import { loadAllLanguages, readerFirst } from '../i18n/languages';
import { hasUnspaced } from '../i18n/scripts';
import { failureMessage } from '../present/reading';
import { SPELL_LISTS } from '../rules/bases/spell-lists';
import type { RulesetId } from '../rules/design/design';
import { openInput } from './inputs';
import { jsonReport } from './json-report';
import { type JudgingFlags, judge, type Outcome, tally } from './outcome';
import { EXIT, type Terminal } from './terminal';
import { placed, shortened, textReport } from './text-report';

export interface CheckFlags extends JudgingFlags {
  json?: boolean;
  rules: RulesetId;
}

async function outcomesOf(
  argument: string,
  flags: CheckFlags,
  terminal: Terminal,
  language: Language,
): Promise<Outcome[]> {
  const t = language.text(cliText);
  const input = await openInput(argument, terminal.stdin, language);
  if ('error' in input) return [{ input: argument, error: input.error }];
  const languages = readerFirst(language, hasUnspaced(input.text) ? await loadAllLanguages() : [ENGLISH]);
  const reading = readSubmissions(input.text, { ...flags, languages, spells: SPELL_LISTS });
  if (!reading.ok) return [{ input: argument, error: failureMessage(reading.failure, language) }];

  const outcomes: Outcome[] = [];
  for (const submission of reading.value) {
    const place = input.file ? t.place(input.file, submission.line) : undefined;
    if (submission.kind === 'spell') outcomes.push(judge(submission, flags));
    else if (submission.kind === 'error')
      outcomes.push({ input: submission.input, error: failureMessage(submission.failure, language), place });
    else terminal.err(`${placed(place, t.skipped(shortened(submission.input)), language)}\n`);
  }
  // An input with nothing to check must not pass as "all is legal".
  return outcomes.length > 0 ? outcomes : [{ input: argument, error: failureMessage({ code: 'empty' }, language) }];
}

const looksUnquoted = (inputs: string[]) =>
  inputs.length > 1 && inputs.every((input) => /^(?:[\p{L}\d]+|\+)$/u.test(input) && !existsSync(input));

/** Prints the outcome for every spell in the inputs, and answers with the exit status. */
export async function check(
  inputs: string[],
  flags: CheckFlags,
  terminal: Terminal,
  language: Language,
): Promise<number> {
  const t = language.text(cliText);
  const byInput: Outcome[][] = [];
  for (const input of inputs) byInput.push(await outcomesOf(input, flags, terminal, language));
  const outcomes = byInput.flat();
  terminal.out(`${(flags.json ? jsonReport : textReport)(outcomes, language)}\n`);

  const { fine, faulty, unreadable } = tally(outcomes);
  if (!flags.json && fine + faulty > 0 && isLoopback(flags.baseUrl)) terminal.err(`\n${t.loopbackLinks}\n`);
  if (looksUnquoted(inputs)) terminal.err(`${t.quoteTheName(inputs.join(' '))}\n`);
  if (unreadable > 0) return EXIT.failed;
  return faulty > 0 ? EXIT.notLegal : EXIT.fine;
}

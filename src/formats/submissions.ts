import type { Failure } from '../i18n/reading';
import type { Claim } from '../rules/claims';
import type { Caster, Design } from '../rules/design';
import { type FoundLink, findLinks } from './find-links';
import { readJsonDesign } from './json-design';
import { INPUT_LIMITS, pastLimit } from './limits';
import { readSpellLink, type SharedSpell } from './link';
import { DAMAGED_LINK } from './link-payload';
import { claimsBeside, textsAround } from './linked-claims';
import { parseJson } from './parse-json';
import { type Reading, read, refused } from './reading';
import { lexiconOf } from './typed/lexicon';
import type { TypedOptions } from './typed/typed-name';
import { readTypedLine } from './typed/typed-name';

interface Source {
  input: string;
  /** Counted from 1: the line of a text, or the place in a JSON array. */
  line: number;
}

export type Submission = Source &
  (
    | { kind: 'spell'; design: Design; caster?: Caster; claims: Claim[] }
    | { kind: 'error'; failure: Failure }
    | { kind: 'skipped' }
  );

/** A line that opens JSON, unlike one that opens with "[b]", "[12:30]" or "[ ]". */
const JSON_START = /^[ \t]*(?:\{|\[[ \t]*(?:[{"]|\]?$))/m;
const CLOSING_FENCE = /```$/;

/** Reads any paste or file: JSON designs, or names, claims and links among chat. Only blank lines are left out. */
export function readSubmissions(text: string, options: TypedOptions): Reading<Submission[]> {
  if (text.length > INPUT_LIMITS.input || new TextEncoder().encode(text).length > INPUT_LIMITS.input) {
    return refused(pastLimit('input'));
  }
  if (text.includes('\0')) return refused({ code: 'not-text' });
  const whole = text.replace(/^\uFEFF/, '').trimEnd();
  if (!whole) return refused({ code: 'empty' });

  const jsonStart = whole.search(JSON_START);
  const jsonText = jsonStart < 0 ? '' : whole.slice(jsonStart).replace(CLOSING_FENCE, '').trim();
  const json = parseJson(jsonText);
  const lines = (json ? whole.slice(0, jsonStart) : whole).split(/\r\n|[\n\r\u2028\u2029]/, INPUT_LIMITS.lines + 1);
  if (lines.length > INPUT_LIMITS.lines) return refused(pastLimit('lines'));
  const sources = lines.map((line, i) => ({ input: line.trim(), line: i + 1 })).filter(({ input }) => input);

  const first = sources[0]?.input ?? '';
  if (!json && JSON_START.test(first) && !parseJson(first)) return refused({ code: 'bad-json' });

  const entries: unknown[] = Array.isArray(json?.value) ? json.value : [];
  if (entries.length > INPUT_LIMITS.spells) return refused(pastLimit('spells'));
  if (json && !Array.isArray(json.value)) sources.push({ input: jsonText, line: lines.length });

  const isOnlyLine = !json && sources.length === 1;
  return collect(
    (function* () {
      for (const source of sources) yield* readLine(source, options, isOnlyLine);
      for (const [i, entry] of entries.entries()) yield* readEntry(entry, i + 1, options);
    })(),
  );
}

/** Stops at the first spell past the limit. */
function collect(submissions: Iterable<Submission>): Reading<Submission[]> {
  const all: Submission[] = [];
  let spells = 0;
  for (const submission of submissions) {
    if (submission.kind !== 'skipped' && ++spells > INPUT_LIMITS.spells) return refused(pastLimit('spells'));
    all.push(submission);
  }
  return read(all);
}

function* readLine(source: Source, options: TypedOptions, mustBeSpell: boolean): Iterable<Submission> {
  const { input } = source;
  const json = input.startsWith('{') ? parseJson(input) : undefined;
  if (json) return yield fromJson(source, json.value, options);
  if (input.startsWith('{"')) return yield submission(source, refused({ code: 'bad-json' }));

  const links = findLinks(input);
  if (links.length > 0) return yield* readLinks(source, links, options);
  // An address that was cut before its fragment.
  if (mustBeSpell && /^<?https?:\/\/\S*$/i.test(input)) return yield submission(source, DAMAGED_LINK);

  const { reading, isChat } = readTypedLine(input, options);
  yield isChat && !mustBeSpell ? { kind: 'skipped', ...source } : submission(source, reading);
}

function* readLinks(source: Source, links: FoundLink[], options: TypedOptions): Iterable<Submission> {
  const around = textsAround(source.input, links);
  const typedLength = around.reduce((sum, text) => sum + text.trim().length, 0);
  if (typedLength > INPUT_LIMITS.line) return yield submission(source, refused(pastLimit('line')));
  const claims = claimsBeside(around, lexiconOf(options.rules).claims);
  for (const [i, { fragment, start, end }] of links.entries()) {
    const input = links.length === 1 ? source.input : source.input.slice(start, end);
    yield submission({ ...source, input }, readSpellLink(fragment), claims[i]);
  }
}

function readEntry(entry: unknown, line: number, options: TypedOptions): Iterable<Submission> {
  if (typeof entry === 'string') return readLine({ input: entry.trim(), line }, options, true);
  return [fromJson({ input: quoteJson(entry), line }, entry, options)];
}

function fromJson(source: Source, entry: unknown, options: TypedOptions): Submission {
  const design = readJsonDesign(entry, options.rules);
  return submission(source, design.ok ? read({ design: design.value }) : design);
}

function submission(
  source: Source,
  reading: Reading<SharedSpell & { claims?: Claim[] }>,
  claims: Claim[] = [],
): Submission {
  return reading.ok
    ? { kind: 'spell', ...source, claims, ...reading.value }
    : { kind: 'error', ...source, failure: reading.failure };
}

/** `JSON.parse` accepts deeper nesting than `JSON.stringify` has stack for. */
function quoteJson(entry: unknown): string {
  try {
    return JSON.stringify(entry);
  } catch {
    return '…';
  }
}

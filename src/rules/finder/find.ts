import { analyze } from '../analysis/analyze';
import type { Design } from '../design/design';
import { holds } from '../design/edits';
import { groupBy } from '../group-by';
import type { Candidate, Frame } from './frames';
import { choicesOf, frameOf, levelKey, startsOf } from './frames';
import type { Query } from './query';
import { answers, wishesOf } from './query';
import type { Seed } from './seeds';
import { damageKey, seedsOf } from './seeds';

export interface Found {
  design: Design;
  /** The average of one round on a failed save. */
  damage: number;
}

/** The search reports often, so that whoever runs it can show its progress, from 0 to 1, or stop it. */
export type Report = Found | { progress: number } | { hiddenByBans: true } | { stoppedAtLimit: true };

/** Each way to add damageless words of these levels, such that all the wishes are granted. */
function fillings(frame: Frame, taken: Candidate[], levels: number[], allWishes: number): Candidate[][] {
  const found: Candidate[][] = [];
  const words = taken.slice();
  function place(at: number, after: number, grants: number) {
    const level = levels[at];
    if (level === undefined) return void (grants === allWishes && found.push(words.slice()));
    const pool = frame.damageless.get(level) ?? [];
    for (let i = level === levels[at - 1] ? after + 1 : 0; i < pool.length; i++) {
      const candidate = pool[i] as Candidate;
      words[taken.length + at] = candidate;
      place(at + 1, i, grants | candidate.grants);
    }
  }
  place(
    0,
    -1,
    taken.reduce((bits, { grants }) => bits | grants, frame.grants),
  );
  return found;
}

/** The designs of a seed with exactly `size` effect words that may answer the query. */
function* designsOf({ words, frames }: Seed, size: number, query: Query): Generator<Design> {
  const allWishes = (1 << wishesOf(query).length) - 1;
  for (const frame of frames) {
    const { design, parts } = frame.spell;
    const missing = size - parts.length - words.length;
    if (missing < 0) continue;
    const taken = words.flatMap((word) => frame.candidates[word] ?? []);
    for (const levels of frame.ways.get(taken.reduce((key, { level }) => key + levelKey(level), 0)) ?? []) {
      if (levels.length !== missing) continue;
      for (const added of fillings(frame, taken, levels, allWishes)) {
        added.sort((a, b) => b.level - a.level);
        yield { ...design, effects: [...design.effects, ...added.map(({ choice }) => choice)] };
      }
    }
  }
}

/** The share of the progress that setting up stands for. */
const SETTING_UP = 0.1;
const TRIES_PER_REPORT = 200;

/**
 * Finds all the designs that answer a query, best first. Damage depends only on the damage words, so their few sets are
 * ranked first, and filled up with other words in that order. The search can then stop at the limit.
 */
function* search(query: Query, starts = startsOf(query)): Generator<Found | { progress: number }> {
  const choices = choicesOf(query);
  const frames: Frame[] = [];
  for (const [i, start] of starts.entries()) {
    const frame = frameOf(start, choices, query);
    if (frame) frames.push(frame);
    yield { progress: (SETTING_UP * i) / starts.length };
  }
  let seeds: Seed[] = [];
  for (const alike of groupBy(frames, (frame) => damageKey(frame, query)).values()) {
    seeds = seeds.concat(seedsOf(alike, query));
    yield { progress: SETTING_UP };
  }

  const ranks = [
    ...groupBy(
      seeds.sort((a, b) => b.damage - a.damage),
      ({ damage }) => damage,
    ).values(),
  ];
  const sizes = Array.from({ length: query.maxWords }, (_, i) => i + 1);
  const batches =
    query.order === 'fewest-words'
      ? sizes.flatMap((size) => ranks.map((rank) => ({ rank, size })))
      : ranks.flatMap((rank) => sizes.map((size) => ({ rank, size })));

  let [found, tries, done] = [0, 0, 0];
  const progress = () => ({
    progress: SETTING_UP + (1 - SETTING_UP) * Math.max(found / query.limit, done / (seeds.length * sizes.length)),
  });
  for (const { rank, size } of batches) {
    for (const seed of rank) {
      for (const design of designsOf(seed, size, query)) {
        if (++tries % TRIES_PER_REPORT === 0) yield progress();
        if (!answers(analyze(design, query.viewpoint), query)) continue;
        found++;
        yield { design, damage: seed.damage };
      }
      if (++done % TRIES_PER_REPORT === 0) yield progress();
    }
  }
}

/** Searches that leave the bans aside. Between them they meet every answer that holds a banned word, and few others. */
function* searchesPastBans(query: Query): Generator<ReturnType<typeof search>> {
  const { viewpoint, include = [], start } = query;
  const { banned } = viewpoint.campaign;
  if (banned.length === 0) return;
  const open = { ...query, viewpoint: { ...viewpoint, campaign: { ...viewpoint.campaign, banned: [] } } };
  if (start) return yield search(open);
  yield search(
    open,
    startsOf(open).filter((design) => banned.some((word) => holds(design, word))),
  );
  const offered = new Set(choicesOf(open).map(({ word }) => word));
  for (const { kind, id } of banned)
    if (kind === 'effect' && offered.has(id)) yield search({ ...open, include: [...include, id] });
}

function* reportBans(query: Query): Generator<Report> {
  const { start, viewpoint } = query;
  const bans = viewpoint.campaign.banned.filter((word) => !(start && holds(start, word)));
  for (const reports of searchesPastBans(query))
    for (const report of reports) {
      if ('design' in report && bans.some((word) => holds(report.design, word))) return yield { hiddenByBans: true };
      yield { progress: 1 };
    }
}

/** The answers up to the limit, then whether a ban hid any, and last whether there are more. */
export function* find(query: Query): Generator<Report> {
  let found = 0;
  for (const report of search(query)) {
    if ('design' in report && ++found > query.limit) break;
    yield report;
  }
  yield* reportBans(query);
  if (found > query.limit) yield { stoppedAtLimit: true };
}

/** Equal for designs that differ only in target word, boosts or metamagic. */
export const foldKey = ({ effects }: Design) =>
  effects
    .map(({ word }) => word)
    .sort()
    .join();

import { averageOf, quantityOf, UNSCALED } from '../analysis/quantity';
import type { Part, Spell } from '../model';
import type { Duration } from '../words/effect-word';

const ROUNDS: Record<string, number> = { round: 1, minute: 10, hour: 600, day: 14_400 };

/** A rolled length counts as its average. Null where only the table can tell. */
function roundsOf(duration: Duration, casterLevel: number): number | null {
  if (duration.kind === 'instantaneous') return 0;
  if (duration.kind === 'permanent') return Infinity;
  const length = duration.kind === 'timed' ? duration.length : 'upTo' in duration ? duration.upTo : undefined;
  return length ? averageOf(quantityOf(length, casterLevel, UNSCALED)) * (ROUNDS[length.unit ?? ''] ?? 1) : null;
}

/** The word whose duration holds for them all, under rules where one does. */
export function shortestPart({ parts, ruleset }: Spell, casterLevel: number): Part | undefined {
  if (!ruleset.sharesDuration || parts.length < 2) return undefined;
  const measured = parts.flatMap((part) => {
    const rounds = roundsOf(part.word.duration, casterLevel);
    return rounds === null ? [] : [{ part, rounds }];
  });
  return measured.sort((a, b) => a.rounds - b.rounds || (a.part.word.id < b.part.word.id ? -1 : 1))[0]?.part;
}

/** A word whose length cannot be compared keeps it, unless the spell is over at once. */
export function cutToShortest(part: Part, shortest: Part | undefined): Part {
  if (!shortest || shortest === part) return part;
  const { duration } = shortest.word;
  const isInstant = duration.kind === 'instantaneous';
  if (!isInstant && roundsOf(part.word.duration, 1) === null) return part;
  const damage = isInstant ? part.word.damage?.map((roll) => ({ ...roll, repeats: undefined })) : part.word.damage;
  return { ...part, word: { ...part.word, duration, damage } };
}

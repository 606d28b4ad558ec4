import { averageOf, quantityOf, UNSCALED } from '../analysis/quantity';
import type { Part, Spell } from '../model';
import type { Duration } from '../words/effect-word';

const ROUNDS: Record<string, number> = { round: 1, minute: 10, hour: 600, day: 14_400 };

/** A rolled length counts as its average. Null where only the table can tell. */
export function roundsOf(duration: Duration, casterLevel: number): number | null {
  if (duration.kind === 'instantaneous') return 0;
  if (duration.kind === 'permanent') return Infinity;
  const length = duration.kind === 'timed' ? duration.length : 'upTo' in duration ? duration.upTo : undefined;
  return length ? averageOf(quantityOf(length, casterLevel, UNSCALED)) * (ROUNDS[length.unit ?? ''] ?? 1) : null;
}

const CASTER_LEVELS = Array.from({ length: 40 }, (_, i) => i + 1);

/** Lock Ward outlasts the words beside it, whose time runs only once it is set off. */
export const waitsToBeSetOff = ({ parts, ruleset }: Spell, { word }: Part) =>
  ruleset.sharesDuration && parts.length > 1 && word.redirects === 'opener';

const sharingParts = (spell: Spell) =>
  spell.ruleset.sharesDuration ? spell.parts.filter((part) => !waitsToBeSetOff(spell, part)) : [];

/** The word whose duration holds for them all. There are several when that depends on a caster level nobody gave. */
export function shortestParts(spell: Spell, casterLevel: number | null): Part[] {
  const sharing = sharingParts(spell);
  if (sharing.length < 2) return [];
  const levels = casterLevel === null ? CASTER_LEVELS : [casterLevel];
  const measured = sharing
    .filter(({ word }) => roundsOf(word.duration, 1) !== null)
    .sort((a, b) => (a.word.id < b.word.id ? -1 : 1))
    .map((part) => ({ part, rounds: levels.map((level) => roundsOf(part.word.duration, level) ?? 0) }));
  const neverLonger = (a: number[], b: number[]) => a.every((rounds, i) => rounds <= (b[i] ?? 0));
  return measured
    .filter(({ rounds }, i) =>
      measured.every((other, j) => !neverLonger(other.rounds, rounds) || (j >= i && neverLonger(rounds, other.rounds))),
    )
    .map(({ part }) => part);
}

/** O1: an instantaneous word, and the lasting ones that it ends at once. */
export function cutShort(spell: Spell): { word: string; others: string[] } | null {
  const idsOf = (instant: boolean) =>
    sharingParts(spell)
      .flatMap(({ word }) => ((word.duration.kind === 'instantaneous') === instant ? word.id : []))
      .sort();
  const [word] = idsOf(true);
  const others = idsOf(false);
  return word && others.length ? { word, others } : null;
}

/** A word whose length cannot be compared keeps it, unless the spell is over at once. */
export const followsShortest = (spell: Spell, part: Part, { word }: Part) =>
  !waitsToBeSetOff(spell, part) && (word.duration.kind === 'instantaneous' || roundsOf(part.word.duration, 1) !== null);

export function cutTo(part: Part, { word: { duration } }: Part): Part {
  const isInstant = duration.kind === 'instantaneous';
  const damage = isInstant ? part.word.damage?.map((roll) => ({ ...roll, repeats: undefined })) : part.word.damage;
  return { ...part, word: { ...part.word, duration, damage } };
}

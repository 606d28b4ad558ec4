import type { Share } from '../analysis/damage';

/** The split after one word gains or loses a die. The next word that can makes up the difference. */
export function movedDie(shares: readonly Share[], changed: Share, by: number): Map<string, number> {
  const at = shares.indexOf(changed);
  const other = [...shares.slice(at + 1), ...shares.slice(0, at)].find(
    ({ kept, wanted }) => kept - by >= 0 && kept - by <= wanted,
  );
  const change = (share: Share) => (share === changed && other ? by : share === other ? -by : 0);
  return new Map(shares.map((share) => [share.part.word.id, share.kept + change(share)]));
}

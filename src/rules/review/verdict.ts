import type { Design } from '../design/design';
import { withCharge } from '../design/design';
import { sameWords, wordsKey } from '../design/same-spell';
import { groupBy } from '../group-by';
import type { ClassId } from '../vocabulary';

export const DECISIONS = ['approved', 'changes', 'rejected'] as const;
export type Decision = (typeof DECISIONS)[number];

/** A GM's last word on a spell. */
export interface Verdict {
  /** The spell's id in its owner's book. A spell that came as typed text has none. */
  spell?: string;
  /** The words and choices that were judged. */
  design: Design;
  class: ClassId | null;
  decision: Decision;
  comment: string;
  extraLevels: number;
  counter?: Design;
  /** When it was given, in seconds since 1970. A later verdict replaces an earlier one. */
  time: number;
}

export const isCurrent = (verdict: Verdict, design: Design) => sameWords(verdict.design, design);

/** A saved spell's design with the GM's charge, for as long as it is the one that she judged. */
export const chargedDesign = ({ design, verdict }: { design: Design; verdict?: Verdict }): Design =>
  verdict && verdict.extraLevels !== (design.extraLevels ?? 0) && isCurrent(verdict, design)
    ? withCharge(design, verdict.extraLevels)
    : design;

/** Finds the verdict for a saved spell: on its words, or else on those that it had when it was last judged. */
export function verdictFinder(verdicts: readonly Verdict[]) {
  const byWords = groupBy(verdicts, ({ design }) => wordsKey(design));
  return (spell: { design: Design; verdict?: Verdict }, classId: ClassId | null): Verdict | undefined => {
    const found = byWords.get(wordsKey(spell.design)) ?? (spell.verdict && byWords.get(wordsKey(spell.verdict.design)));
    // Two players may have sent the same words.
    const likeness = (verdict: Verdict) =>
      2 * Number(verdict.class === classId) + Number(verdict.design.name === spell.design.name);
    return found?.toSorted((a, b) => likeness(b) - likeness(a) || b.time - a.time)[0];
  };
}

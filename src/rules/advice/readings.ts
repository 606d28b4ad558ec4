import { reanalyze } from '../analysis/analyze';
import { isLowerBound } from '../analysis/level';
import { problemKey } from '../analysis/notes';
import type { Analysis } from '../model';
import type { OpenRuling, Readings } from '../rulesets/reading-ids';
import { OPEN_RULINGS } from '../rulesets/reading-ids';

/** All that a reading can change in an analysis, in a form that can be compared. */
function resultOf(analysis: Analysis): string {
  const {
    spell: { ruleset, target, parts },
    problems,
    results,
  } = analysis;
  return JSON.stringify([
    problems.map(problemKey),
    results.map(({ level, steps, saves, diceCap }) => [level, isLowerBound(steps), saves.value, diceCap.value]),
    target?.aim,
    ruleset.sharesDuration && new Set(parts.map(({ word }) => JSON.stringify(word.duration))).size > 1,
  ]);
}

const under = (analysis: Analysis, readings: Readings) =>
  reanalyze(analysis, { campaign: { ...analysis.viewpoint.campaign, readings }, onlyShown: false });

/** The rulings that cannot be read as in `to` rather than `from` without a change in `result`. */
function decidingRulings(from: Readings, to: Readings, result: (readings: Readings) => string): OpenRuling[] {
  const differing = OPEN_RULINGS.filter((ruling) => from[ruling] !== to[ruling]);
  if (differing.length === 0) return [];
  const wanted = result(from);
  let kept = from;
  // Each that makes no difference stays changed, since two readings may have the same effect.
  return differing.filter((ruling) => {
    const tried = { ...kept, [ruling]: to[ruling] };
    if (result(tried) !== wanted) return true;
    kept = tried;
    return false;
  });
}

/** The readings on which the cards of these spells depend. All are analysed at one table. */
export function readingsNeeded(...analyses: Analysis[]): Readings {
  const chosen: Readings = Object.assign({}, ...analyses.map(({ spell }) => spell.ruleset.readings));
  if (Object.keys(chosen).length === 0) return chosen;
  // Without its base there is no telling what a spell depends on.
  if (analyses.some(({ spell }) => spell.design.base && !spell.base)) return chosen;
  // A card gives the other classes' levels too.
  const shown = analyses.flatMap((own) =>
    own.caster.class ? [own, reanalyze(own, { caster: { class: null } })] : [own],
  );
  const needed = decidingRulings(chosen, {}, (readings) =>
    shown.map((analysis) => resultOf(under(analysis, readings))).join(),
  );
  return Object.fromEntries(needed.map((ruling) => [ruling, chosen[ruling]]));
}

export interface ReadingsDiffer {
  /** Those that make the difference. */
  rulings: OpenRuling[];
  ours: Analysis;
  theirs: Analysis;
}

/** How a sender's readings change a spell that was analysed at the reader's table. Typed text comes with none. */
export function readingsDiffer(analysis: Analysis, theirs: Readings | undefined): ReadingsDiffer | null {
  if (!theirs) return null;
  const rulings = decidingRulings(theirs, analysis.viewpoint.campaign.readings, (readings) =>
    resultOf(under(analysis, readings)),
  );
  return rulings.length ? { rulings, ours: analysis, theirs: under(analysis, theirs) } : null;
}

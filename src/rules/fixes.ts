import { type Analysis, analyze } from './analyze';
import type { Design } from './design';
import { applyEdit, type Edit } from './edits';
import { culpritOf, type Problem, problemKey, type Warning, type WordRef } from './notes';
import { warningsOf } from './warnings';

export interface Fix {
  edits: Edit[];
  design: Design;
  /** The spell's level afterwards. */
  level: number | null;
}

const MOST_FIXES = 3;

const remove = (kind: WordRef['kind'], id: string): Edit => ({ code: 'remove', word: { kind, id } });

function otherTargets({ spell }: Analysis): Edit[][] {
  const sameFamily = (id: string) => Number(spell.ruleset.targets.get(id)?.family === spell.target?.family);
  return (
    [...spell.ruleset.targets.values()]
      .filter(({ id }) => id !== spell.design.target)
      // Among equally good fixes the first wins: the same family, then the plainest way to aim a spell.
      .sort(
        (a, b) => sameFamily(b.id) - sameFamily(a.id) || Number(b.aim.kind === 'one') - Number(a.aim.kind === 'one'),
      )
      .map(({ id }) => [{ code: 'add', word: { kind: 'target', id } }])
  );
}

function boostToggles({ spell }: Analysis, id: string): Edit[][] {
  const chosen = spell.design.effects.flatMap(({ word, boosts = [] }) => (word === id ? boosts : []));
  const offered = spell.parts.find(({ word }) => word.id === id)?.word.boosts?.map((boost) => boost.id) ?? [];
  return [...new Set([...chosen, ...offered])].map((boost) => [
    { code: 'boost', word: id, boost, on: !chosen.includes(boost) },
  ]);
}

function changeFeatLevels({ spell }: Analysis, by: number): Edit[][] {
  return [...spell.ruleset.feats.values()].flatMap(({ id, levels: least, maxLevels = 0, needs }) => {
    const current = spell.feats.find(({ feat }) => feat.id === id)?.levels ?? 0;
    const levels = current + by;
    const suits = current > 0 || needs.length === 0;
    return suits && levels >= least && levels <= maxLevels ? [[{ code: 'feat-levels', feat: id, levels }]] : [];
  });
}

/** Takes words off the end, metamagic first, for a spell that no single change mends. */
function trimmings({ spell: { design } }: Analysis): Edit[][] {
  const removals = [
    ...design.metamagic.map(({ feat }) => remove('feat', feat)).reverse(),
    ...design.effects.map(({ word }) => remove('effect', word)).reverse(),
  ];
  return removals.map((_, i) => removals.slice(0, i + 1));
}

function candidates(note: Problem | Warning, analysis: Analysis): Edit[][] {
  const { design, ruleset, parts } = analysis.spell;
  const culprit = culpritOf(note);
  const dropCulprit = culprit ? [[remove(culprit.kind, culprit.id)]] : [];
  const dropEach = design.effects.map(({ word }) => [remove('effect', word)]);
  const dropAll = (words: string[]) =>
    design.effects.filter(({ word }) => words.includes(word)).map(({ word }) => remove('effect', word));
  switch (note.code) {
    case 'no-target':
      return otherTargets(analysis);
    case 'no-effect':
      return [...ruleset.effects.keys()].map((id) => [{ code: 'add', word: { kind: 'effect', id } }]);
    case 'unknown-word':
      return note.boost === undefined
        ? dropCulprit
        : [[{ code: 'boost', word: note.id, boost: note.boost, on: false }]];
    case 'duplicate-word':
      return [dropAll([note.word]).slice(1)];
    case 'duplicate-metamagic':
      return [
        design.metamagic
          .filter(({ feat }) => feat === note.feat)
          .slice(1)
          .map(({ feat }) => remove('feat', feat)),
      ];
    case 'target-restricted':
    case 'not-projectable':
      return [...boostToggles(analysis, note.word), ...otherTargets(analysis), dropAll([note.word])];
    case 'exclusive-boosts':
      return boostToggles(analysis, note.word);
    case 'cannot-combine':
    case 'needs-immediate': {
      const others = parts.filter(({ word }) => word.id !== note.word && !word.immediate).map(({ word }) => word.id);
      return [...parts.flatMap(({ word }) => boostToggles(analysis, word.id)), dropAll([note.word]), dropAll(others)];
    }
    case 'no-class':
      return [dropAll(note.words), ...dropEach];
    case 'level-too-high':
      return [
        ...changeFeatLevels(analysis, note.highest - note.level),
        ...(analysis.spell.target?.adds ? otherTargets(analysis) : []),
        ...design.metamagic.map(({ feat }) => [remove('feat', feat)]),
        ...parts.flatMap(({ word, boosts }) => (boosts.length ? boostToggles(analysis, word.id) : [])),
        ...dropEach,
      ];
    case 'below-target-minimum':
      return [...otherTargets(analysis), ...changeFeatLevels(analysis, note.minimum - note.level)];
    case 'save-unpicked':
      return note.types.map((type) => [{ code: 'pick-save', type }]);
    case 'idle-feat':
      return dropCulprit;
  }
}

const isRetarget = ({ edits: [edit] }: Fix) => edit?.code === 'add' && edit.word.kind === 'target';

/** Changes that remove the problem, best first. Each was tried on the real analysis. */
export function fixesFor(note: Problem | Warning, analysis: Analysis): Fix[] {
  const key = problemKey(note);
  const tried = (edits: Edit[]) => {
    const design = edits.reduce(applyEdit, analysis.spell.design);
    const after = analyze(design, analysis.caster);
    const remains = [...after.problems, ...warningsOf(after)].some((other) => problemKey(other) === key);
    return remains ? [] : [{ edits, design, level: after.shown?.level ?? null, faults: after.problems.length }];
  };
  let fixes = candidates(note, analysis).flatMap(tried);
  for (const edits of fixes.length ? [] : trimmings(analysis)) {
    fixes = tried(edits);
    if (fixes.length) break;
  }
  fixes.sort((a, b) => a.faults - b.faults);
  // One other target word is enough, unless choosing one is the whole point.
  const bestRetarget = fixes.find(isRetarget);
  const fewest = fixes[0]?.faults ?? 0;
  return fixes
    .filter((fix, i) => fixes.findIndex(({ edits }) => JSON.stringify(edits) === JSON.stringify(fix.edits)) === i)
    .filter((fix) => !isRetarget(fix) || fix === bestRetarget || (note.code === 'no-target' && fix.faults === fewest))
    .slice(0, MOST_FIXES);
}

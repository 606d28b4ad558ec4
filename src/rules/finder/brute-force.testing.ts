import { analyze } from '../analysis/analyze';
import type { Design, EffectChoice } from '../design/design';
import type { Analysis } from '../model';
import { choicesOf, startsOf } from './frames';
import type { Query } from './query';
import { answers } from './query';

/** Tries every design that the query allows on `analyze`, with no pruning. The finder is tested and timed against it. */
export function bruteForce(query: Query, onFound: (analysis: Analysis) => void): void {
  const choices = choicesOf(query);
  function extend(design: Design, from: number, isResult: boolean) {
    const analysis = isResult && analyze(design, query.viewpoint);
    if (analysis && answers(analysis, query)) onFound(analysis);
    if (design.effects.length >= query.maxWords) return;
    for (let i = from; i < choices.length; i++)
      extend({ ...design, effects: [...design.effects, choices[i] as EffectChoice] }, i + 1, true);
  }
  for (const start of startsOf(query)) if (start.effects.length <= query.maxWords) extend(start, 0, !query.start);
}

import { castingClasses } from '../analysis/analyze';
import { featWorks } from '../analysis/metamagic';
import type { Explained, Reason } from '../analysis/notes';
import { hasMeta } from '../analysis/spell';
import { classOf } from '../classes';
import type { Analysis } from '../model';

export type CastingTime = 'standard' | 'swift' | 'free' | 'immediate' | 'longer' | 'unknown';

export function castingTimeOf(analysis: Analysis): Explained<CastingTime> {
  const { spell, caster } = analysis;
  if (spell.parts.length > 0 && spell.parts.every(({ word }) => word.immediate)) {
    return { value: 'immediate', why: spell.parts.map(({ word }) => ({ code: 'immediate-action', word: word.id })) };
  }
  if (featWorks(analysis, 'quicken')) {
    return {
      value: caster.edition === '3.5' ? 'free' : 'swift',
      why: [{ code: 'quickened', edition: caster.edition }],
    };
  }
  // R13
  if (spell.base) return { value: spell.base.speed, why: [{ code: 'set-by-base', word: spell.base.word.id }] };
  if (spell.design.ordinary) return { value: 'unknown', why: [] };
  return { value: 'standard', why: [{ code: 'standard-action' }] };
}

export type Component = 'V' | 'S' | 'M' | 'DF' | 'M/DF';

function materialOf(analysis: Analysis): Component {
  const own = classOf(analysis.caster);
  if (own) return own.tradition === 'divine' ? 'DF' : 'M';
  const results = analysis.legal ? castingClasses(analysis) : analysis.results;
  const divine = results.filter(({ casterClass }) => casterClass.tradition === 'divine').length;
  if (results.length === 0 || (divine > 0 && divine < results.length)) return 'M/DF';
  return divine ? 'DF' : 'M';
}

export function componentsOf(analysis: Analysis): Explained<Component[]> {
  // The lists do not hold an ordinary spell's components.
  if (analysis.spell.design.ordinary) return { value: [], why: [] };
  const value: Component[] = [];
  const why: Reason[] = [{ code: 'usual-components' }];
  for (const [component, meta, feat] of [
    ['V', 'quiet', 'silent'],
    ['S', 'careful', 'still'],
    [materialOf(analysis), 'simple'],
  ] as const) {
    if (hasMeta(analysis.spell, meta)) why.push({ code: 'changed-by-meta', meta });
    else if (feat && featWorks(analysis, feat)) why.push({ code: 'changed-by-feat', feat });
    else value.push(component);
  }
  return { value, why };
}

import { saveOf } from '../analysis/saves';
import type { Analysis } from '../model';
import { aimOf, attackOf } from '../stat-block/aim';
import type { CastingTime } from '../stat-block/casting';
import { castingTimeOf } from '../stat-block/casting';
import { resistanceOf } from '../stat-block/defences';
import { effectsOf, schoolsOf } from '../stat-block/effects';
import type { SaveResult, School, Subschool } from '../vocabulary';

export type Term =
  | School
  | Subschool
  | 'mind-affecting'
  | 'language-dependent'
  | 'descriptor'
  | Exclude<CastingTime, 'standard' | 'longer' | 'unknown'>
  | 'burst'
  | 'emanation'
  | 'cone'
  | 'line'
  | 'instantaneous'
  | 'permanent'
  | 'concentration'
  | 'dismissible'
  | 'touch'
  | Exclude<SaveResult, 'special'>
  | 'harmless'
  | 'harmless-resistance'
  | 'resistance';

/** The game's terms that each line of a spell's stat block uses. */
export function termsOf(analysis: Analysis): Record<string, Term[]> {
  const { spell } = analysis;
  const { schools, descriptors } = schoolsOf(spell).value;
  const time = castingTimeOf(analysis).value;
  const { aim, emanation } = aimOf(analysis, null)?.value ?? {};
  const saves = spell.parts.flatMap((part) => saveOf(spell, part) ?? []);
  const attack = attackOf(spell).value;
  return {
    school: [
      ...schools.flatMap(({ school, subschools }) => [school, ...subschools]),
      ...descriptors.map((id) => (id === 'mind-affecting' || id === 'language-dependent' ? id : 'descriptor')),
    ],
    castingTime: time === 'standard' || time === 'longer' || time === 'unknown' ? [] : [time],
    area: emanation ? ['emanation'] : aim && 'feet' in aim ? [aim.kind] : [],
    duration: effectsOf(analysis, null).effects.flatMap(({ duration: { kind, dismissible } }): Term[] => [
      ...(kind === 'timed' || kind === 'varies' ? [] : [kind]),
      ...(dismissible ? ['dismissible' as const] : []),
    ]),
    attack: attack === 'none' || attack === 'as-base' ? [] : ['touch'],
    save: saves.flatMap(({ result, harmless }): Term[] => [
      ...(result === 'special' ? [] : [result]),
      ...(harmless ? ['harmless' as const] : []),
    ]),
    resistance: resistanceOf(spell).value.flatMap(
      ({ resistance }): Term[] =>
        ({ no: [], yes: ['resistance' as const], harmless: ['harmless-resistance' as const] })[resistance],
    ),
  };
}

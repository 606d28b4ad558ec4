import type { Quantity } from '../../rules/analysis/quantity';
import { isOnlyNamed } from '../../rules/design/ordinary';
import type { Analysis } from '../../rules/model';
import { saveLineOf } from '../../rules/stat-block/defences';
import { effectsOf, schoolsOf } from '../../rules/stat-block/effects';
import { HIGHEST_SPELL_LEVEL } from '../../rules/vocabulary';
import { healingOf, workedRolls } from './roll-formula';

/** What a virtual tabletop's format cannot hold of a card. The export says so beside it. */
export type Omission =
  | 'no-level'
  | 'no-components'
  | 'only-named'
  | 'past-nine'
  | 'one-school'
  | 'save-unpicked'
  | 'unrolled-damage'
  | 'unrolled-healing'
  | 'least-caster';

export function omissionsOf(format: 'roll20' | 'pf1' | 'd35e', analysis: Analysis): Omission[] {
  const { spell, shown, caster } = analysis;
  if (!shown) return ['no-level'];
  const rolls = effectsOf(analysis, caster.level).effects.flatMap(({ rolls }) => rolls);
  const isFoundry = format !== 'roll20';
  const applies: Record<Exclude<Omission, 'no-level'>, boolean> = {
    'no-components': isFoundry && Boolean(spell.design.ordinary && spell.base),
    'only-named': isFoundry && isOnlyNamed(spell.design),
    'past-nine': isFoundry && shown.slot > HIGHEST_SPELL_LEVEL,
    'one-school': isFoundry && schoolsOf(spell).value.schools.length > 1,
    'save-unpicked': isFoundry && (saveLineOf(analysis, null)?.value.types.length ?? 0) > 1,
    'unrolled-damage': workedRolls(analysis).length < rolls.filter(({ amount }) => !isDropped(amount)).length,
    'unrolled-healing': format === 'd35e' && rolls.length > 0 && healingOf(analysis).length > 0,
    'least-caster': !isFoundry && !caster.class,
  };
  return (Object.keys(applies) as (keyof typeof applies)[]).filter((omission) => applies[omission]);
}

/** The cap took all of its dice. */
const isDropped = ({ formula, worked }: Quantity) => Boolean(formula.dice) && worked?.dice === 0 && worked.bonus === 0;

import { isPersonal } from '../analysis/spell';
import type { Caster } from '../character/caster';
import { classOf } from '../classes';
import type { Analysis, Part, Spell } from '../model';
import { usageOf } from '../words/purposes';

/** `word` is the first word that harms, and `other` the one that summons or helps its victim. */
export type Backfire =
  { code: 'harms-caster'; word: string } | { code: 'harms-summoned' | 'helps-and-harms'; word: string; other: string };

/** Whatever its words, the spell lands on the caster, or on whoever drinks her extract. */
export const landsOnCaster = (spell: Spell, caster: Caster) =>
  isPersonal(spell) || (spell.ruleset.extractsAffectDrinker && classOf(caster)?.tradition === 'alchemy');

export const bearingOf = ({ word, boosts }: Part) => usageOf(word, boosts).bearing;

/** How a spell works against its own side, if it does. Words of unknown bearing are given the benefit of the doubt. */
export function backfireOf({ spell, caster }: Pick<Analysis, 'spell' | 'caster'>): Backfire | null {
  const { parts, target } = spell;
  // With no target word yet, or a base that has no target, nobody knows whom the words affect.
  const word = target?.family ? parts.find((part) => bearingOf(part) === 'harms')?.word.id : undefined;
  if (!word) return null;
  const summons = parts.find(({ word }) => word.redirects === 'summoned');
  if (summons) return { code: 'harms-summoned', word, other: summons.word.id };
  const isTrap = parts.some(({ word }) => word.redirects === 'opener');
  if (!isTrap && landsOnCaster(spell, caster)) return { code: 'harms-caster', word };
  const helper = parts.find((part) => bearingOf(part) === 'helps');
  return helper ? { code: 'helps-and-harms', word, other: helper.word.id } : null;
}

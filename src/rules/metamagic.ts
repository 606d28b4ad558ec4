import type { Analysis } from './analyze';
import type { Scaling } from './quantity';
import { hasFeat, type Spell } from './spell';
import type { Edition } from './vocabulary';
import type { Amount, EffectWord } from './words/effect-word';
import type { Need } from './words/feats';

function amountsOf({ damage = [], amounts = {}, duration }: EffectWord): Amount[] {
  return [
    ...damage.flatMap((roll) => (roll.onSave ? [roll, roll.onSave] : [roll])),
    ...Object.values(amounts),
    ...(duration.kind === 'timed' ? [{ ...duration.length, lasts: true as const }] : []),
  ];
}

function someAmount({ parts, target, ruleset }: Spell, test: (amount: Amount) => unknown): boolean {
  // A Servitor rolls for its number only with a boosted target word.
  const plainTarget = !target || !ruleset.isBoosted(target);
  return parts.some(({ word }) =>
    amountsOf(word.readsBoostedTarget && plainTarget ? { ...word, amounts: {} } : word).some(test),
  );
}

const NEEDS: Record<Need, (analysis: Analysis) => boolean> = {
  'rolled-number': ({ spell }) => someAmount(spell, ({ dice }) => dice),
  'range-band': ({ spell: { target } }) => typeof target?.range === 'string' && target.range !== 'personal',
  'timed-duration': ({ spell }) => someAmount(spell, ({ lasts }) => lasts),
  'slower-casting': ({ spell }) => !spell.parts.some(({ word }) => word.immediate),
  verbal: () => true,
  'not-bard': ({ caster }) => caster.class !== 'bard',
  somatic: () => true,
  // A cone is a burst in a cone's shape. Only 3.5 widens lines.
  'widenable-area': ({ spell: { target }, caster }) =>
    target?.family === 'burst' || target?.family === 'cone' || (target?.family === 'line' && caster.edition === '3.5'),
};

export function meets(need: Need, analysis: Analysis): boolean {
  return NEEDS[need](analysis);
}

/** The spell has the feat, and the feat has something to work on. */
export function featWorks(analysis: Analysis, id: string): boolean {
  return analysis.spell.feats.some(({ feat }) => feat.id === id && feat.needs.every((need) => meets(need, analysis)));
}

export function scalingOf(spell: Spell, edition: Edition): Scaling {
  const empowers = edition === 'pathfinder' ? 'dice-and-bonus' : 'dice';
  return {
    maximized: hasFeat(spell, 'maximize'),
    empowered: hasFeat(spell, 'empower') ? empowers : null,
    extended: hasFeat(spell, 'extend'),
  };
}

import { reanalyze } from '../analysis/analyze';
import { featWorks } from '../analysis/metamagic';
import { effectiveLevel } from '../analysis/saves';
import { hasFeat } from '../analysis/spell';
import type { Caster } from '../character/caster';
import { castsSpontaneously } from '../character/class-tables';
import { accessTo } from '../character/progression';
import { castingAbility } from '../classes';
import type { Analysis, ClassResult } from '../model';
import { castingTimeOf } from '../stat-block/casting';
import { saveLineOf, spellFocusOf } from '../stat-block/defences';
import type { Ability, SaveType } from '../vocabulary';
import type { Feat } from '../words/feats';

/** A spell in the hands of one caster: what every figure at the table starts from. */
export interface Cast {
  analysis: Analysis;
  result: ClassResult;
  /** The level that DCs go by. */
  spellLevel: number;
  /** The least caster level that casts it; null if the class never does. */
  leastCasterLevel: number | null;
}

export function castOf(analysis: Analysis): Cast | null {
  const { shown: result, spell, caster } = analysis;
  if (!result) return null;
  const leastCasterLevel = accessTo(result.level, result.casterClass, caster.edition)?.casterLevel ?? null;
  return { analysis, result, spellLevel: effectiveLevel(spell, result), leastCasterLevel };
}

/** A spell that names no caster is put in the hands of the least one who can cast it. */
export function leastCaster({ shown, caster }: Analysis): Caster {
  if (!shown) return caster;
  const level = accessTo(shown.slot, shown.casterClass, caster.edition)?.casterLevel ?? caster.level;
  return { class: shown.casterClass.id, level, modifier: Math.ceil(shown.level / 2), edition: caster.edition };
}

export type Shortfall =
  | { code: 'no-such-slot'; slot: number; highest: number }
  | { code: 'caster-level-low'; slot: number; needs: number; has: number }
  /** A modifier stands for two scores. `certain`: even the higher one is too low. */
  | { code: 'score-low'; ability: Ability; needs: number; certain: boolean }
  | { code: 'no-spontaneous-quicken' };

/** What keeps the caster from casting it. `ownLevel` is hers before any lowering. */
export function shortfallsOf({ analysis: { caster, spell }, result, spellLevel }: Cast, ownLevel: number): Shortfall[] {
  const { casterClass, slot, level } = result;
  const found: Shortfall[] = [];
  const needs = accessTo(slot, casterClass, caster.edition)?.casterLevel;
  if (needs === undefined && slot > level)
    found.push({ code: 'no-such-slot', slot, highest: casterClass.highestLevel });
  if (needs !== undefined && ownLevel < needs) found.push({ code: 'caster-level-low', slot, needs, has: ownLevel });
  const missing = spellLevel - 2 * caster.modifier;
  if (missing > 0)
    found.push({
      code: 'score-low',
      ability: castingAbility(casterClass, caster.edition),
      needs: 10 + spellLevel,
      certain: missing > 1,
    });
  if (
    caster.edition === '3.5' &&
    castsSpontaneously(casterClass) &&
    spell.feats.some(({ feat, slotOnly }) => slotOnly && feat.id === 'quicken')
  )
    found.push({ code: 'no-spontaneous-quicken' });
  return found;
}

export type CastFact =
  | { code: 'slot'; slot: number; level: number; feats: Feat['id'][] }
  | {
      code: 'dc';
      dc: number;
      spellLevel: number;
      modifier: number;
      focus: number;
      types: SaveType[];
      raisedSlot: boolean;
    }
  | { code: 'slower-casting' };

export function castFacts({ analysis, result, spellLevel }: Cast): CastFact[] {
  const { spell, caster } = analysis;
  const { slot, level, casterClass } = result;
  const feats = spell.feats.flatMap(({ feat, slotOnly }) => (slotOnly ? feat.id : []));
  const facts: CastFact[] = [{ code: 'slot', slot, level, feats }];
  const saves = saveLineOf(analysis, caster.modifier)?.value;
  const types = saves?.types.length ? saves.types : (saves?.later.map(({ type }) => type) ?? []);
  if (saves && types.length)
    facts.push({
      code: 'dc',
      dc: saves.dc,
      spellLevel,
      modifier: caster.modifier,
      focus: spellFocusOf(analysis)?.bonus ?? 0,
      types: [...new Set(types)],
      raisedSlot: slot > spellLevel,
    });
  if (feats.length && castsSpontaneously(casterClass) && castingTimeOf(analysis).value === 'standard')
    facts.push({ code: 'slower-casting' });
  return facts;
}

/** Her feats or, where nobody has listed them, those of her edition, that are not in the spell yet and would change something. */
export function furtherFeats(analysis: Analysis): Feat[] {
  const { spell, caster, whatIf } = analysis;
  return [...spell.ruleset.feats.values()].filter(
    ({ id, editions }) =>
      (caster.feats?.includes(id) ?? editions.includes(caster.edition)) &&
      !hasFeat(spell, id) &&
      featWorks(reanalyze(analysis, { addedFeats: [...(whatIf.addedFeats ?? []), { feat: id }] }), id),
  );
}

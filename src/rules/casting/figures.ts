import { saveDc } from '../analysis/saves';
import type { Analysis } from '../model';
import { spellFocusOf } from '../stat-block/defences';
import type { ItemKind } from '../vocabulary';
import { castOf } from './cast';
import { defensiveDc } from './concentration';
import { identifyDc } from './counterspell';
import { itemBars, itemPrice, leastItemLevel } from './items';
import { pagesOf } from './learning';

/** The headline figures of a legal spell, for scripts. Items are priced at the least caster level, as shops sell them. */
export function castingFigures(analysis: Analysis) {
  const cast = analysis.legal ? castOf(analysis) : null;
  if (!cast) return null;
  const { modifier, edition } = analysis.caster;
  const price = (kind: ItemKind) => (itemBars(kind, cast).length ? null : itemPrice(kind, cast, leastItemLevel(cast)));
  return {
    saveDc: saveDc(cast.spellLevel, modifier) + (spellFocusOf(analysis)?.bonus ?? 0),
    defensiveDc: defensiveDc(cast.spellLevel, edition),
    identifyDc: identifyDc(cast.spellLevel),
    pages: pagesOf(cast.result.level),
    scrollGp: price('scroll'),
    potionGp: price('potion'),
    wandGp: price('wand'),
  };
}

import { analyze } from '../../analysis/analyze';
import { EMPTY_DESIGN } from '../../design/design';
import { publishedSpell } from '../../design/ordinary';
import { wordsKey } from '../../design/same-spell';
import type { Analysis } from '../../model';
import { chargedDesign } from '../../review/verdict';
import { casterUnder, rulesetFor } from '../../rulesets/by-id';
import type { Viewpoint } from '../../viewpoint';
import type { Group } from '../../vocabulary';
import type { Caster } from '../caster';
import { slotsOf } from '../slots';
import type { Preparation } from './day';
import type { OwnSpell } from './layout';

const FAMILIES = {
  positive: { group: 'healing', prefix: 'cure-' },
  negative: { group: 'wounding', prefix: 'inflict-' },
  druid: { group: 'summoning', prefix: 'summon-natures-ally-' },
} as const;

function familyOf({ class: id, custom, channels = 'positive' }: Caster) {
  if (custom) return undefined;
  return id === 'cleric' ? FAMILIES[channels] : id === 'druid' ? FAMILIES.druid : undefined;
}

/** An Experimental Spellcaster is an ordinary caster, whichever rules her few words follow. */
const swapsForWords = (caster: Caster) => rulesetFor(caster).learnsWords && !caster.experimental;

export const swapsNeedSpellLists = (caster: Caster) => familyOf(caster) !== undefined && !swapsForWords(caster);

/** A domain spell cannot be given up, nor one that casting does not spend. */
export const canGiveUp = ({ kind, level, spent }: Preparation, caster: Caster) =>
  familyOf(caster) !== undefined &&
  !spent &&
  kind !== 'domain' &&
  !slotsOf(caster).some((own) => own.level === level && own.atWill);

function wordSwaps(group: Group, viewpoint: Viewpoint, book: readonly OwnSpell[]): Analysis[] {
  const { id: rules, effects, targets } = rulesetFor(viewpoint.caster);
  const aims = ['selected', ...targets.keys()];
  const plain = [...effects.values()]
    .filter((word) => word.group === group)
    .flatMap(({ id: word, boosts = [] }) => [{ word }, ...boosts.map(({ id }) => ({ word, boosts: [id] }))])
    .flatMap(
      (effect) =>
        aims
          .map((target) => analyze({ ...EMPTY_DESIGN, rules, target, effects: [effect] }, viewpoint))
          .find(({ legal }) => legal) ?? [],
    );
  // Her book may hold the same words with another target word or with meta words.
  const own = book
    .filter(
      ({ design }) =>
        design.rules === rules &&
        design.effects.length === 1 &&
        effects.get(design.effects[0]?.word ?? '')?.group === group,
    )
    .map((spell) => analyze(chargedDesign(spell), viewpoint));
  return [...new Map([...plain, ...own].map((analysis) => [wordsKey(analysis.spell.design), analysis])).values()];
}

/** What a cleric or druid may cast in place of a prepared spell of that level, from the highest. */
export function swapsFor(level: number, viewpoint: Viewpoint, book: readonly OwnSpell[]): Analysis[] {
  const rules = rulesetFor(viewpoint.caster).id;
  const caster = casterUnder(viewpoint.caster, rules);
  const family = familyOf(caster);
  if (!family) return [];
  const { edition } = caster;
  const swaps = swapsForWords(caster)
    ? wordSwaps(family.group, viewpoint, book)
    : [...(viewpoint.spells?.[edition].keys() ?? [])]
        .filter((id) => id.startsWith(family.prefix))
        .map((spell) => analyze(publishedSpell(rules, { spell, edition }), viewpoint));
  const slotOf = ({ shown }: Analysis) => shown?.slot ?? Infinity;
  return swaps.filter((swap) => swap.legal && slotOf(swap) <= level).sort((a, b) => slotOf(b) - slotOf(a));
}

import type { Language } from '../../i18n/language';
import type { RowId } from '../../present/card/row';
import { namesIn } from '../../present/names';
import { castingClasses } from '../../rules/analysis/analyze';
import type { Quantity } from '../../rules/analysis/quantity';
import { saveDc } from '../../rules/analysis/saves';
import { canonical } from '../../rules/design/same-spell';
import type { Analysis } from '../../rules/model';
import { aimOf, attackOf, rangeOf } from '../../rules/stat-block/aim';
import { castingTimeOf, componentsOf } from '../../rules/stat-block/casting';
import { resistanceOf, saveLineOf } from '../../rules/stat-block/defences';
import { effectsOf, type Roll, schoolsOf } from '../../rules/stat-block/effects';
import { chosenLevel } from '../../rules/viewpoint';
import { HIGHEST_SPELL_LEVEL, type School } from '../../rules/vocabulary';
import type { Formula } from '../../rules/words/effect-word';
import { type Exported, oneLine } from './exported';
import { FOUNDRY_HTML, paragraphsIn } from './markup';
import { healingOf, rollFormula, workedRolls } from './roll-formula';

const SCHOOL_CODES: Record<School, string> = {
  abjuration: 'abj',
  conjuration: 'con',
  divination: 'div',
  enchantment: 'enc',
  evocation: 'evo',
  illusion: 'ill',
  necromancy: 'nec',
  transmutation: 'trs',
  universal: 'uni',
};

function rangeFor(analysis: Analysis): { units: string; value?: string } {
  const range = rangeOf(analysis, null)?.value;
  if (!range || range.kind === 'printed') return { units: 'seeText' };
  if (range.kind === 'fixed') return { units: 'ft', value: `${range.feet}` };
  if (range.kind !== 'band') return { units: range.kind };
  const { times, formula } = range.feet;
  return times === 1 ? { units: range.band } : { units: 'ft', value: `${times} * (${bonusFormula(formula)})` };
}

/** Null unless all the words share one duration that the systems have a unit for. */
function durationFor(analysis: Analysis): { units: string; value?: string } | null {
  const durations = effectsOf(analysis, null).effects.map(({ duration }) => duration);
  const [first] = durations;
  if (!first || durations.some((other) => canonical(other) !== canonical(first))) return null;
  if (first.kind === 'instantaneous' || first.kind === 'permanent') return { units: first.kind.slice(0, 4) };
  const { unit, dice, flat = 0, perLevel = 0, levelsPerStep } = first.length?.formula ?? {};
  if (first.kind !== 'timed' || !unit || dice || levelsPerStep || (flat && perLevel)) return null;
  const times = first.length?.times ?? 1;
  return { units: unit, value: perLevel ? `${perLevel * times} * @cl` : `${flat * times}` };
}

const steps = (per: number, each: number) =>
  `${per === 1 ? '@cl' : `floor(@cl / ${per})`}${each === 1 ? '' : ` * ${each}`}`;
const upTo = (most: number | undefined, count: string) => (most === undefined ? count : `min(${most}, ${count})`);

const bonusFormula = ({ flat = 0, perLevel, levelsPerStep = 1, maxBonus }: Formula) =>
  perLevel ? `${flat ? `${flat} + ` : ''}${upTo(maxBonus, steps(levelsPerStep, perLevel))}` : `${flat}`;

const growingDice = ({ dice = 0, levelsPerDie }: Formula) =>
  levelsPerDie && (levelsPerDie === 1 ? steps(1, dice) : `max(${dice}, ${steps(levelsPerDie, dice)})`);

function formulaFor(amount: Quantity, mostDice = amount.formula.maxDice): string {
  const growing = growingDice(amount.formula);
  return rollFormula(
    amount,
    growing ? `(${upTo(mostDice, growing)})` : `${amount.worked?.dice ?? 0}`,
    bonusFormula(amount.formula),
  );
}

/** Where the cap is the level of whoever casts it, the largest dice come first and each part takes what is left. */
function damageWithinCasterLevel(rolls: Roll[]) {
  let left = '@cl';
  return rolls
    .filter(({ printed }) => !printed)
    .sort((a, b) => (b.amount.formula.die ?? 0) - (a.amount.formula.die ?? 0))
    .map(({ type, nonlethal, amount }) => {
      const { formula } = amount;
      const wanted = upTo(formula.maxDice, growingDice(formula) || `${formula.dice ?? 0}`);
      const count = formula.dice ? `(min(${wanted}, max(0, ${left})))` : '0';
      left += ` - ${wanted}`;
      return {
        formula: rollFormula(amount, count, bonusFormula(formula)),
        type: nonlethal ? ('nonlethal' as const) : type,
      };
    });
}

/** No field holds a cap that words share, so each part stops at its share of the dice. */
function damageFor(analysis: Analysis) {
  const { effects, damage } = effectsOf(analysis, chosenLevel(analysis.caster));
  if (damage.value.capAwaitsCaster) return damageWithinCasterLevel(effects.flatMap(({ rolls }) => rolls));
  const isCapped = analysis.shown?.diceCap.value !== null;
  return workedRolls(analysis).map(({ type, nonlethal, amount, dice }) => ({
    formula: formulaFor(amount, isCapped ? dice : undefined),
    type: nonlethal ? ('nonlethal' as const) : type,
  }));
}

/** What the pf1 and D35E systems both ask of a spell. */
export function foundryFacts(exported: Exported, language: Language) {
  const { analysis, card } = exported;
  const { spell, shown } = analysis;
  const levels = shown?.wordLevels ?? [];
  const line = (id: RowId) => FOUNDRY_HTML.text(card.rows.find((row) => row.id === id)?.value ?? '');
  const components = componentsOf(analysis).value;
  const time = castingTimeOf(analysis).value;
  const aim = aimOf(analysis, null)?.value.aim;
  const saves = saveLineOf(analysis, null)?.value;
  const [saveType] = saves?.types ?? [];
  const wordSaves = saves?.results.flatMap(({ save }) => save ?? []) ?? [];
  const attack = attackOf(spell).value;
  const isRay = attack !== 'none' && attack !== 'as-base';
  const damage = damageFor(analysis);
  const healing = healingOf(analysis).map((amount) => formulaFor(amount));
  const heals = healing.length > 0 && damage.length === 0;
  const level = Math.min(shown?.slot ?? 0, HIGHEST_SPELL_LEVEL);
  return {
    name: oneLine(card.title).replaceAll('<', '＜').replaceAll('>', '＞'),
    // A spell has one school there: that of its highest word.
    school: SCHOOL_CODES[spell.parts[levels.indexOf(Math.max(...levels))]?.word.school ?? 'universal'],
    descriptors: schoolsOf(spell).value.descriptors,
    // Both systems take the slot and the DC from one level, so the DC is corrected by the difference.
    level,
    dcOffset: saves ? saves.dc - saveDc(level, 0) : 0,
    classLevels: castingClasses(analysis).map(({ casterClass, slot }) => [casterClass.id, slot] as const),
    html: paragraphsIn(FOUNDRY_HTML, exported, language)
      .map((paragraph) => `<p>${paragraph}</p>`)
      .join(''),
    components: {
      verbal: components.includes('V'),
      somatic: components.includes('S'),
      material: components.includes('M') || components.includes('M/DF'),
      focus: false,
      divineFocus: components.includes('DF') ? 1 : components.includes('M/DF') ? 2 : 0,
    },
    sr: resistanceOf(spell).value.some(({ resistance }) => resistance !== 'no'),
    activation: { cost: 1, type: time === 'longer' || time === 'unknown' ? 'special' : time },
    actionType: heals
      ? 'heal'
      : isRay
        ? attack === 'melee-touch'
          ? 'msak'
          : 'rsak'
        : saveType
          ? 'spellsave'
          : 'other',
    isRay,
    range: rangeFor(analysis),
    duration: durationFor(analysis),
    texts: { target: line('target'), area: line('area'), effect: line('effect'), duration: line('duration') },
    template:
      aim && 'feet' in aim ? { type: { burst: 'circle', cone: 'cone', line: 'ray' }[aim.kind], feet: aim.feet } : null,
    save: saveType && {
      type: saveType,
      results: [...new Set(wordSaves.map(({ result }) => result))],
      harmless: wordSaves.every(({ harmless }) => harmless),
      // Foundry shows the DC itself.
      text: `${namesIn(language).saves[saveType]} ${[...new Set(wordSaves.map(({ result }) => namesIn(language).saveResults[result]))].join('/')}`,
    },
    damage,
    healing,
  };
}

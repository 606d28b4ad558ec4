import type { Analysis, ClassResult } from '../analyze';
import { isPersonalOnly, ridesAlong } from '../checks';
import { damageParts, wantedDice } from '../damage';
import type { RulingNote } from '../notes';
import { saveOf } from '../saves';
import { hasFeat, isPersonal, type Spell } from '../spell';
import { houseDiceCap } from './house-dice-cap';
import { combineStep } from './house-level';

type Finder = (analysis: Analysis) => Iterable<RulingNote>;
type ClassFinder = (spell: Spell, result: ClassResult, casterLevel: number) => Iterable<RulingNote>;

const forShownClass =
  (find: ClassFinder): Finder =>
  ({ spell, shown, caster }) =>
    shown ? find(spell, shown, caster.level) : [];

const combinedLevel = ({ steps }: ClassResult) => steps[0]?.adds ?? 0;

/** R1. Only the step from four words to three can do this: among more, fewer words never cost more. */
const cheaperWithMore: ClassFinder = function* ({ parts }, result) {
  if (parts.length !== 4) return;
  for (const [i, { word }] of parts.entries()) {
    const rise = combineStep(result.wordLevels.toSpliced(i, 1)).adds - combinedLevel(result);
    if (rise > 0) yield { code: 'cheaper-with-more', word: word.id, level: result.level + rise };
  }
};

/** R2 */
const targetMinimum: ClassFinder = function* ({ target, feats }, { level }) {
  if (!target) return;
  const withoutMetamagic = feats.reduce((rest, { levels }) => rest - levels, level);
  if (level < target.minimum) yield { code: 'minimum-not-raised', target: target.id };
  else if (withoutMetamagic < target.minimum) yield { code: 'metamagic-meets-minimum', target: target.id };
};

/** R3 */
const capLevel: ClassFinder = function* (spell, result, casterLevel) {
  const cap = result.diceCap.value;
  if (cap === null) return;
  const wanted = spell.parts.reduce((dice, part) => dice + wantedDice(part, casterLevel), 0);
  const combinedCap = houseDiceCap(spell, result.casterClass, combinedLevel(result)).value ?? cap;
  if (combinedCap < Math.min(cap, wanted)) yield { code: 'cap-from-final-level', cap, combinedCap };
  if (wanted > cap && (hasFeat(spell, 'empower') || hasFeat(spell, 'maximize'))) yield { code: 'cap-before-metamagic' };
  if (result.casterClass.tradition === 'alchemy') yield { code: 'alchemist-cap' };
};

/** R4 */
const damageWords: ClassFinder = function* (spell, { diceCap, dice, casterClass, level }, casterLevel) {
  const damaging = damageParts(spell);
  const bites = dice.why.length > 0;
  // Whether a cap would take dice away, if one more word, or roll, were to count.
  const wouldBite = (more: number) => dice.value + more > (houseDiceCap(spell, casterClass, level).value ?? Infinity);
  for (const part of spell.parts) {
    const { id: word, damage = [], uncountedDamage, amounts = {} } = part.word;
    const ownDice = Object.values(amounts).reduce((sum, amount) => sum + (amount.dice ?? 0), 0);
    if (uncountedDamage && damaging.length > 0 && wouldBite(ownDice)) yield { code: 'not-a-damage-word', word };
    if (damage.length > 1 && diceCap.value === null && wouldBite(0)) yield { code: 'one-damage-word', word };
    if (damage.length > 0 && bites && wantedDice(part, casterLevel) === 0) yield { code: 'flat-damage-counts', word };
    if (diceCap.value !== null && damage.some(({ repeats }) => repeats)) yield { code: 'capped-per-round', word };
    if (damage.some(({ levelsPerDie = 1 }) => levelsPerDie > casterLevel)) yield { code: 'at-least-one-die', word };
  }
};

/** R5: noted only when a word that is not harmless asks for another type. */
const harmlessSave: ClassFinder = function* (spell, { saves }) {
  const harmful = spell.parts.flatMap((part) => saveOf(spell, part) ?? []).filter(({ harmless }) => !harmless);
  for (const reason of saves.why) {
    if (reason.code !== 'highest-word-saves' || !harmful.some(({ type }) => type !== reason.type)) continue;
    if (spell.parts.some(({ word }) => word.id === reason.word && word.save?.harmless)) {
      yield { code: 'harmless-sets-save', word: reason.word, type: reason.type };
    }
  }
};

/** R6 */
const personalSpell: Finder = function* ({ spell, problems }) {
  if (!isPersonal(spell)) return;
  if (spell.parts.some(({ word }) => word.save || word.resistance !== 'no')) yield { code: 'personal-drops-defences' };
  for (const part of spell.parts) if (ridesAlong(spell, part)) yield { code: 'rides-along', word: part.word.id };
  if (!spell.parts.some(isPersonalOnly)) return;
  for (const problem of problems)
    if (problem.code === 'target-restricted') yield { code: 'area-cannot-ride', word: problem.word };
};

/** R7 to R10 */
const singleWords: Finder = function* ({ spell: { parts, target, ruleset }, problems }) {
  for (const { word, boosts } of parts) {
    const refused = problems.some((problem) => problem.code === 'needs-immediate' && problem.word === word.id);
    if (refused && ruleset.effects.get(word.id)?.immediate) yield { code: 'immediate-as-written', word: word.id };
    if (boosts.some(({ levels }) => levels === null)) yield { code: 'unpriced-boost', word: word.id };
    if (boosts.length > 1 && !boosts.some(({ excludes }) => excludes)) yield { code: 'boosts-add', word: word.id };
    if (word.readsBoostedTarget && target && ruleset.isBoosted(target))
      yield { code: 'counts-as-boosted', word: word.id, target: target.id };
  }
  if (target?.family === 'barrier') yield { code: 'small-barrier' };
};

const FINDERS = [
  ...[cheaperWithMore, targetMinimum, capLevel, damageWords, harmlessSave].map(forShownClass),
  personalSpell,
  singleWords,
];

/** A note for each ruling on which this spell's result depends, and for no other. */
export function houseRulings(analysis: Analysis): RulingNote[] {
  return FINDERS.flatMap((find) => [...find(analysis)]);
}

import { analyze } from '../analysis/analyze';
import type { PublishedSpell } from '../bases/base-spell';
import { areaOf } from '../casting/area';
import { CLASSES_BY_PRECEDENCE } from '../classes';
import { type Design, type EffectChoice, EMPTY_DESIGN, type RulesetId } from '../design/design';
import { publishedSpell } from '../design/ordinary';
import type { Analysis, Ruleset } from '../model';
import { rulesetOf } from '../rulesets/by-id';
import { chosenLevel, type Viewpoint } from '../viewpoint';
import type { Edition } from '../vocabulary';
import { usageOf } from '../words/purposes';
import { targetForms } from '../words/targets';
import { type Compared, compareSpells, targetCount } from './compare';
import { wordsResembling } from './resembles';

export interface OrdinaryRef {
  spell: string;
  edition: Edition;
}

/** What a lesser likeness counts for, in spell levels. `energy` only deals the same type of damage. */
const UNLIKENESS = { close: 0, loose: 6, energy: 8 };
type Likeness = keyof typeof UNLIKENESS;

export interface Nearest {
  /** Both are analysed for one class and caster level: hers, if she has them and the class has a near word. */
  ordinary: Analysis;
  wordspell: Analysis;
  likeness: Likeness;
  /** The ordinary spell is on that class's list. */
  listed: boolean;
  compared: Compared[];
}

interface Candidate {
  choice: EffectChoice;
  likeness: Likeness;
}

function candidatesFor({ id, damage }: PublishedSpell, { effects }: Ruleset): Candidate[] {
  const labelled = wordsResembling(id).flatMap(({ word, likeness, boost }): Candidate[] =>
    boost
      ? [
          { choice: { word, boosts: [boost] }, likeness },
          { choice: { word }, likeness: 'loose' },
        ]
      : [{ choice: { word }, likeness }],
  );
  const sameEnergy = [...effects.values()]
    .filter((word) => damage?.type !== 'untyped' && word.damage?.some(({ type }) => type === damage?.type))
    .map(({ id: word }): Candidate => ({ choice: { word }, likeness: 'energy' }));
  return [...labelled.filter(({ choice }) => effects.has(choice.word)), ...sameEnergy];
}

/** The design if it is legal, or heightened to its target word's minimum where the rules allow that. */
function madeLegal(design: Design, viewpoint: Viewpoint): Analysis | null {
  let analysis = analyze(design, viewpoint);
  const [problem] = analysis.problems;
  if (problem?.code === 'below-target-minimum' && analysis.spell.ruleset.buildsInFeats)
    analysis = analyze(
      { ...design, metamagic: [{ feat: 'heighten', levels: problem.minimum - problem.level }] },
      viewpoint,
    );
  return analysis.legal ? analysis : null;
}

const doublings = (a?: number, b?: number) => (a && b ? Math.abs(Math.log2(a / b)) : 0);

/** Roughly in spell levels: the shape matters most, then the level, then the size. */
function distance(ordinary: Analysis, wordspell: Analysis): number {
  const { base } = ordinary.spell;
  const { target, feats, parts } = wordspell.spell;
  const isAtHerself = target?.family === 'personal';
  if (isAtHerself && parts.some(({ word }) => usageOf(word).bearing === 'harms')) return Infinity;
  const family = base?.family ?? 'selected';
  const isAtOne = !base?.family || targetCount(ordinary) === 1;
  const levelsUp = (wordspell.shown?.level ?? 0) - (ordinary.shown?.level ?? 0);
  return (
    (target?.family === family ? 0 : 4) +
    (isAtOne === wordspell.spell.single ? 0 : 1.5) -
    // Of target words that are otherwise as near, the larger.
    (isAtOne ? 0 : (target?.minimum ?? 0) / 100) +
    (levelsUp > 0 ? levelsUp : -levelsUp / 5) +
    feats.reduce((sum, { levels }) => sum + levels * 0.6, 0) +
    (target?.aim.kind === 'projected' ? (base?.lines.attack ? -0.25 : 1) : 0) +
    (doublings(areaOf(ordinary)?.feet, areaOf(wordspell)?.feet) +
      doublings(targetCount(ordinary), targetCount(wordspell))) /
      2
  );
}

/** Figures for nobody in particular are for this caster level, or for one that suits a higher spell. */
const SAMPLE_LEVEL = 10;

/** The legal wordspell that is most like a published spell, or null if no word comes near. The viewpoint needs its spell lists. */
export function nearestWordspell(ref: OrdinaryRef, rules: RulesetId, viewpoint: Viewpoint): Nearest | null {
  const spell = viewpoint.spells?.[ref.edition].get(ref.spell);
  if (!spell) return null;
  const ruleset = rulesetOf(rules, viewpoint.campaign.readings);
  const candidates = candidatesFor(spell, ruleset);
  const targets = [...ruleset.targets.values()].flatMap(targetForms);
  const lowest = Math.min(...Object.values(spell.levels));

  function nearestFor(caster: Viewpoint['caster']) {
    const listedLevel = caster.class ? spell?.levels[caster.class] : undefined;
    const level = chosenLevel(viewpoint.caster) ?? Math.max(SAMPLE_LEVEL, 2 * (listedLevel ?? lowest));
    const view = { ...viewpoint, caster: { ...caster, level, levelUnknown: undefined } };
    const listed = listedLevel !== undefined;
    const ordinary = analyze(publishedSpell(rules, ref, listed ? undefined : lowest), view);
    const onList = candidates.filter(
      ({ choice }) => caster.class && caster.class in (ruleset.effects.get(choice.word)?.levels ?? {}),
    );
    const found = onList.flatMap(({ choice, likeness }) =>
      targets.flatMap(({ id, boost }) => {
        const design = { ...EMPTY_DESIGN, rules, target: id, ...(boost && { targetBoost: boost }), effects: [choice] };
        const wordspell = madeLegal(design, view);
        const far = wordspell ? UNLIKENESS[likeness] + distance(ordinary, wordspell) : Infinity;
        return wordspell && far < Infinity ? [{ ordinary, wordspell, likeness, listed, far }] : [];
      }),
    );
    return found.sort((a, b) => a.far - b.far)[0];
  }

  const { caster } = viewpoint;
  let nearest = caster.class ? nearestFor(caster) : undefined;
  const rank = ({ likeness, listed }: Omit<Nearest, 'compared'>) => UNLIKENESS[likeness] + Number(!listed);
  for (const { id } of nearest ? [] : CLASSES_BY_PRECEDENCE) {
    const other = nearestFor({ class: id, level: caster.level, modifier: caster.modifier, edition: caster.edition });
    if (other && (!nearest || rank(other) < rank(nearest))) nearest = other;
    if (nearest && rank(nearest) === 0) break;
  }
  if (!nearest) return null;
  const { ordinary, wordspell, likeness, listed } = nearest;
  // A spell that does less is no better for costing less.
  const compared = compareSpells(ordinary, wordspell).map(
    (line): Compared =>
      likeness !== 'close' && line.aspect === 'level' && line.standing === 'better'
        ? { ...line, standing: 'unjudged' }
        : line,
  );
  return { ordinary, wordspell, likeness, listed, compared };
}

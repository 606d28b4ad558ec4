import type { Language } from '../../i18n/language';
import { cardText } from '../../i18n/link-sections';
import { remarksOn, warningsOf } from '../../rules/advice/warnings';
import { castingClasses, classesInRange } from '../../rules/analysis/analyze';
import { isLowerBound } from '../../rules/analysis/level';
import type { Note } from '../../rules/analysis/notes';
import { EMPTY_DESIGN } from '../../rules/design/design';
import { isOnlyNamed } from '../../rules/design/ordinary';
import type { Analysis } from '../../rules/model';
import { castingTimeOf, componentsOf } from '../../rules/stat-block/casting';
import { effectsOf } from '../../rules/stat-block/effects';
import { chosenLevel } from '../../rules/viewpoint';
import type { School } from '../../rules/vocabulary';
import { namesIn } from '../names';
import { type Line, noteLine } from '../notes';
import { readingLines } from '../readings';
import { plainLine } from '../stat-line';
import { casterLine, levelText, titleOf, titleWords, wordsTitle } from '../titles';
import { aimRow, attackRow, rangeRow } from './aim-rows';
import { baseRow } from './base-row';
import { resistanceRow, saveRow } from './defence-rows';
import { damageRow, durationRow, healingFigure, schoolRow } from './effect-rows';
import { levelRow } from './level-row';
import { asOrdinary, ordinaryLevelRow, possibleSaveRow } from './ordinary-card';
import { paragraphsOf } from './paragraphs';
import { explain } from './passages';
import type { Figure, Paragraph, Row, Writing } from './row';
import { type SaveOutcome, saveOutcomesOf } from './save-outcomes';

interface CardHead {
  /** The user's own name for the spell, or else its words. */
  title: string;
  /** Its words, when the title is the user's own. */
  subtitle: string | null;
  /** The words of the title or the subtitle, one by one. */
  nameWords: string[];
  level: string | null;
  legal: boolean;
  schools: School[];
}

/** A spell's stat block in words, ready for a screen, a terminal or an export. */
export interface Card extends CardHead {
  analysis: Analysis;
  /** The rules, and whom the numbers are for. */
  caster: string | null;
  rows: Row[];
  /** Leads the card as damage would. As text, the words' paragraphs tell it. */
  healing: Figure | null;
  /** A failed and a successful save, or a Projected spell's hit. Empty where nobody unwilling saves. */
  outcomes: SaveOutcome[];
  words: Paragraph[];
  remarks: Line[];
  problems: Line[];
  warnings: Line[];
  rulings: Line[];
  notes: string | null;
}

function cardHeadOf({ spell: { design, parts }, shown, legal }: Analysis, language: Language): CardHead {
  return {
    title: titleOf(design, language),
    subtitle: design.name?.trim() ? wordsTitle(design, language) || null : null,
    nameWords: titleWords(design, language),
    level: shown && levelText(shown.level, isLowerBound(shown.steps)),
    legal,
    schools: [...new Set(parts.map(({ word }) => word.school))].sort(),
  };
}

export function writingOf(
  analysis: Analysis,
  language: Language,
  numbers = chosenLevel(analysis.caster) !== null,
): Writing {
  const { spell, caster } = analysis;
  const t = language.text(cardText);
  const n = namesIn(language);
  const plain: Writing = {
    analysis,
    casterLevel: numbers ? caster.level : null,
    language,
    t,
    n,
    row: (id, value, detail, why) => ({
      id,
      label: t.labels[id],
      value,
      detail,
      why: () => explain(why, spell, language),
    }),
  };

  return spell.design.ordinary ? asOrdinary(plain) : plain;
}

/** `numbers` works the formulas out for the caster's level; by default that needs a class. */
export function cardOf(analysis: Analysis, language: Language, numbers = chosenLevel(analysis.caster) !== null): Card {
  const { spell, shown, caster } = analysis;
  const t = language.text(cardText);
  const n = namesIn(language);
  // A word that is in the spell twice would say everything twice.
  const lines = (notes: readonly Note[]) => [
    ...new Map(notes.map((note) => noteLine(note, language)).map((line) => [line.text, line])).values(),
  ];
  const { ordinary } = spell.design;
  const writing = writingOf(analysis, language, numbers);
  const { effects, damage } = effectsOf(analysis, writing.casterLevel);
  // With no class chosen, a spell that is unfinished, or illegal for all alike, still has a level for each class.
  const casting = caster.class ? castingClasses(analysis) : classesInRange(analysis);
  const time = castingTimeOf(analysis);
  const components = componentsOf(analysis);
  // R13: a base keeps its costly components and its casting time.
  const { costs, castingTime } = spell.base?.lines ?? {};
  const hasEffects = effects.length > 0;
  const levels = (ordinary ? ordinaryLevelRow : levelRow)(writing, casting);
  const rows = isOnlyNamed(spell.design)
    ? [levels, possibleSaveRow(writing)]
    : [
        hasEffects && schoolRow(writing),
        levels,
        !ordinary && baseRow(writing),
        writing.row(
          'castingTime',
          (time.value === 'longer' && castingTime && plainLine(castingTime, language)) || t.castingTimes[time.value],
          null,
          time.why,
        ),
        writing.row(
          'components',
          components.value.join(', ') || (ordinary ? t.durations.varies : t.none),
          costs ? (ordinary ? t.ordinary.costly : t.withBase)(plainLine(costs, language)) : null,
          components.why,
        ),
        rangeRow(writing),
        aimRow(writing),
        hasEffects && durationRow(writing, effects),
        hasEffects && attackRow(writing),
        saveRow(writing, casting),
        hasEffects && resistanceRow(writing),
        damageRow(writing, effects, damage, casting),
      ];

  const words = paragraphsOf(writing, effects);
  const levelsDiffer = casting.some(({ level }) => level !== shown?.level);
  const shownFor = shown && levelsDiffer ? t.shownFor(shown.casterClass.id, n) : null;
  return {
    analysis,
    ...cardHeadOf(analysis, language),
    // The default rules go without saying.
    caster:
      [
        ordinary ? t.ordinary.kind : spell.design.rules !== EMPTY_DESIGN.rules && n.rulesets[spell.design.rules],
        caster.class ? casterLine(caster, language) : shownFor,
      ]
        .filter(Boolean)
        .join(' · ') || null,
    rows: rows.flatMap((row) => row || []),
    healing: healingFigure(writing, effects, words),
    outcomes: saveOutcomesOf(writing, effects, damage.value),
    words,
    remarks: lines(remarksOn(analysis)),
    problems: lines(analysis.problems),
    warnings: lines(warningsOf(analysis)),
    rulings: [...readingLines(analysis, language), ...lines(spell.ruleset.rulings(analysis, writing.casterLevel))],
    notes: spell.design.notes?.trim() || null,
  };
}

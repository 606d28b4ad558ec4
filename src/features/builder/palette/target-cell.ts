import { builderText } from '../../../i18n/en/builder';
import type { Language } from '../../../i18n/language';
import type { Ruleset } from '../../../rules/model';
import type { Family } from '../../../rules/vocabulary';
import type { Aim, TargetWord } from '../../../rules/words/targets';

export const SIZES = ['lesser', 'plain', 'greater'] as const;

export interface TargetCell {
  family: Family;
  size: (typeof SIZES)[number];
  /** What sets it apart from the others of its row. */
  measure: string;
}

function measureOf(aim: Aim, language: Language): string {
  const { measures } = language.text(builderText);
  if ('feet' in aim) return measures.feet(aim.feet);
  if (aim.kind === 'wall') return measures.thick(aim.thickness);
  return aim.kind === 'several' ? measures.perLevels(aim.levelsPerTarget) : measures.one;
}

/** A target word's place in the grid, if its shape comes in several sizes. */
export function targetCell({ id, family, aim }: TargetWord, ruleset: Ruleset, language: Language) {
  const idOf = (size: TargetCell['size']) => (size === 'plain' ? `${family}` : `${size}-${family}`);
  const sizes = SIZES.filter((size) => ruleset.targets.has(idOf(size)));
  const size = sizes.find((size) => idOf(size) === id);
  return family && size && sizes.length > 1 ? { family, size, measure: measureOf(aim, language) } : undefined;
}

import { levelText } from '../../present/titles';
import type { Analysis } from '../../rules/analysis/analyze';
import { isLowerBound } from '../../rules/analysis/level';
import { Seal } from './Seal';

export function LevelSeal({ analysis: { shown, legal } }: { analysis: Analysis }) {
  return <Seal level={shown && levelText(shown.level, isLowerBound(shown.steps))} legal={legal} />;
}

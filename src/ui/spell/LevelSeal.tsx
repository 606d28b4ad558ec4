import { levelText } from '../../present/titles';
import { isLowerBound } from '../../rules/analysis/level';
import type { Analysis } from '../../rules/model';
import { Seal } from './Seal';

export function LevelSeal({ analysis: { shown, legal } }: { analysis: Analysis }) {
  return <Seal level={shown && levelText(shown.level, isLowerBound(shown.steps))} legal={legal} />;
}

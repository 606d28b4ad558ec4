import { levelText } from '../i18n/titles';
import type { Analysis } from '../rules/analyze';
import { isLowerBound } from '../rules/level';
import { Seal } from './Seal';

export function LevelSeal({ analysis: { shown, legal } }: { analysis: Analysis }) {
  return <Seal level={shown && levelText(shown.level, isLowerBound(shown.steps))} legal={legal} />;
}

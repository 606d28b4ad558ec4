import { builderText } from '../../i18n/en/builder';
import { cardText } from '../../i18n/en/card';
import type { Language } from '../../i18n/language';
import type { TargetWord } from '../../rules/words/targets';
import { namesIn } from '../names';

/** What a target word does with one of its boosts, and at what price, in a few words. */
export function targetBoostText({ aim, range, raisesWords, minimum }: TargetWord, language: Language): string {
  const { aims, bands } = language.text(cardText);
  const t = language.text(builderText);
  const { comma, semicolon } = namesIn(language);
  const shape =
    aim.kind === 'several'
      ? aims.targetsPerLevels(aim.levelsPerTarget)
      : aim.kind === 'long-wall'
        ? aims.longWall(aim.anyShape, aim.height) + comma + aims.feetPerLevel(aim.feetPerLevel)
        : 'feet' in aim
          ? aims[aim.kind](aim.feet, false)
          : '';
  const reach = range === 'medium' || range === 'long' ? comma + t.atRange(bands[range]) : '';
  return shape + reach + semicolon + (raisesWords ? t.raisesWords(raisesWords) : t.minimum(minimum));
}

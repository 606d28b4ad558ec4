import type { WordEffect } from '../../rules/stat-block/effects';
import { featLinesOf } from '../../rules/stat-block/feat-lines';
import type { Card } from '../card';
import { effectDescription } from '../effect-text';
import { wordText } from '../en/words';
import { baseParagraph } from './base-row';
import type { Writing } from './row';

/** What each word does, where the stat block's rows do not tell it. */
export function paragraphsOf(writing: Writing, effects: WordEffect[]): Card['words'] {
  const { analysis, casterLevel, language, t, n } = writing;
  const { target, ruleset, base } = analysis.spell;
  const boostedTarget = target !== null && ruleset.isBoosted(target);
  const texts: Record<'targets' | 'feats', Record<string, { text: string }>> = language.text(wordText);
  const explainsMore = target && (target.aim.kind === 'wall' || target.aim.kind === 'projected');
  return [
    ...effects.map((effect, i) => {
      const { id, school } = effect.part.word;
      return base && i === 0
        ? baseParagraph(base, writing)
        : { name: n.effect(id), school, text: effectDescription(effect, boostedTarget, language) };
    }),
    ...(explainsMore ? [{ name: n.target(target.id), school: null, text: texts.targets[target.id]?.text ?? '' }] : []),
    ...featLinesOf(analysis, casterLevel === null ? null : analysis.caster.modifier).map(({ feat, figure }) => {
      const text = feat.text ?? texts.feats[feat.id]?.text ?? '';
      return { name: n.feat(feat.id), school: null, text: figure === null ? text : t.figure(text, figure) };
    }),
  ];
}

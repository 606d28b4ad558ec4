import { isOnlyNamed } from '../../rules/design/ordinary';
import type { WordEffect } from '../../rules/stat-block/effects';
import { featLinesOf } from '../../rules/stat-block/feat-lines';
import { descriptionOf } from '../words/descriptions';
import { effectDescription } from '../words/effect-text';
import { baseParagraph } from './base-row';
import type { Paragraph, Writing } from './row';

/** What each word does, where the stat block's rows do not tell it. */
export function paragraphsOf(writing: Writing, effects: WordEffect[]): Paragraph[] {
  const { analysis, casterLevel, language, t, n } = writing;
  const { target, ruleset, base } = analysis.spell;
  const boostedTarget = target !== null && ruleset.isBoosted(target);

  const explainsMore = target && (target.text ?? ('anyShape' in target.aim || target.aim.kind === 'projected'));
  return [
    ...(isOnlyNamed(analysis.spell.design)
      ? [{ name: t.ordinary.kind, school: null, text: t.ordinary.onlyNamed }]
      : []),
    ...effects.map((effect, i) => {
      const { id, school } = effect.part.word;
      return base && i === 0
        ? baseParagraph(base, writing, effect.amounts.healing)
        : { name: n.effect(id), school, text: effectDescription(effect, boostedTarget, language) };
    }),
    ...(explainsMore
      ? [{ name: n.target(target.id), school: null, text: descriptionOf('targets', target, language).text }]
      : []),
    ...analysis.spell.metas.flatMap((meta) =>
      meta.line ? { name: n.meta(meta.id), school: null, text: descriptionOf('metas', meta, language).text } : [],
    ),
    ...featLinesOf(analysis, casterLevel === null ? null : analysis.caster.modifier).map(({ feat, figure }) => {
      const text = feat.text ?? descriptionOf('feats', feat, language).text;
      return { name: n.feat(feat.id), school: null, text: figure === null ? text : t.figure(text, figure) };
    }),
  ];
}

import { builderText } from '../../../i18n/en/builder';
import { noteLine } from '../../../present/notes';
import { levelText, titleOf } from '../../../present/titles';
import { isLowerBound } from '../../../rules/analysis/level';
import { isGap } from '../../../rules/analysis/notes';
import type { Analysis } from '../../../rules/model';
import { useLanguage, useText } from '../../../state/language';
import { FixButtons } from '../bench/Fault';
import { DockFrame } from './DockFrame';

/** Where the card is out of sight, this keeps the level and the first problem in view. */
export function Dock({ analysis }: { analysis: Analysis }) {
  const language = useLanguage();
  const t = useText(builderText);
  const {
    spell,
    shown,
    problems: [problem],
  } = analysis;
  const isFault = problem && !isGap(problem);
  return (
    <DockFrame
      level={shown && levelText(shown.level, isLowerBound(shown.steps))}
      title={titleOf(spell.design, language)}
      status={problem ? noteLine(problem, language).text : t.legal}
      state={problem && (isFault ? 'faulty' : 'unfinished')}
    >
      {isFault && (
        <span className="grid max-w-28">
          <FixButtons note={problem} analysis={analysis} most={1} />
        </span>
      )}
    </DockFrame>
  );
}

import type { Card } from '../../i18n/card';
import { builderText } from '../../i18n/en/builder';
import type { Analysis } from '../../rules/analyze';
import { hasWords } from '../../rules/design';
import { isGap } from '../../rules/notes';
import { useText } from '../../state/language';
import { Seal } from '../../ui/Seal';
import { FixButtons } from './Fault';

/** Where the card is out of sight, this keeps the level and the first problem in view, and takes dropped words. */
export function Dock({ analysis, card }: { analysis: Analysis; card: Card }) {
  const t = useText(builderText);
  const started = hasWords(analysis.spell.design);
  const problem = started ? analysis.problems[0] : undefined;
  const isFault = problem && !isGap(problem);
  return (
    <div data-bench data-slot="any" tabIndex={-1} className="dock slot" data-faulty={problem && ''}>
      <Seal level={card.level} legal={!isFault} className="size-11" />
      <div className="min-w-0 flex-1 leading-tight">
        <p className="truncate font-serif font-semibold">{card.title}</p>
        <p className={`text-sm leading-tight ${isFault ? 'text-bad' : 'text-muted'}`}>
          {started ? (card.problems[0]?.text ?? t.legal) : t.dockHint}
        </p>
      </div>
      {isFault && (
        <span className="grid max-w-28">
          <FixButtons note={problem} analysis={analysis} most={1} />
        </span>
      )}
    </div>
  );
}

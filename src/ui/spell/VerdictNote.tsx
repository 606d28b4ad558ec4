import { reviewText } from '../../i18n/en/review';
import { verdictLines } from '../../present/verdict-text';
import type { Design } from '../../rules/design/design';
import type { Decision, Verdict } from '../../rules/review/verdict';
import { isCurrent } from '../../rules/review/verdict';
import { useLanguage, useText } from '../../state/language';
import { openInBuilder } from '../../state/tab/open-in-builder';
import { Callout } from '../kit/Callout';

const TONES = { approved: 'good', changes: 'warn', rejected: 'bad' } as const;

export function DecisionTag({ decision, outOfDate }: { decision: Decision; outOfDate?: boolean }) {
  const t = useText(reviewText);
  return (
    <span className="tag" data-tone={outOfDate ? undefined : TONES[decision]}>
      {outOfDate ? t.outOfDate(t.decisions[decision]) : t.decisions[decision]}
    </span>
  );
}

/** A GM's verdict. `design` is the spell that it stands on, which may have changed since. */
export function VerdictNote({ verdict, design }: { verdict: Verdict; design?: Design }) {
  const language = useLanguage();
  const t = useText(reviewText);
  const outOfDate = design && !isCurrent(verdict, design);
  const { counter } = verdict;
  const [heading, ...lines] = verdictLines(verdict, language);
  return (
    <Callout tone={outOfDate ? 'accent' : TONES[verdict.decision]}>
      <p className="font-bold">{outOfDate ? t.outOfDate(t.decisions[verdict.decision]) : heading}</p>
      <div className="grid grid-cols-1 gap-0.5 whitespace-pre-wrap text-ink">
        {outOfDate && <p>{t.changedSince}</p>}
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {counter && (
        <button type="button" className="btn my-1.5 text-ink" onClick={() => openInBuilder({ design: counter })}>
          {t.openCounter}
        </button>
      )}
    </Callout>
  );
}

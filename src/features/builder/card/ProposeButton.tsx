import { Gavel } from 'lucide-react';
import { reviewText } from '../../../i18n/en/review';
import { useDraft } from '../../../state/draft';
import { useText } from '../../../state/language';
import { judgeSubmission } from '../../../state/queue';
import { goTo } from '../../../state/route';
import { showToast } from '../../../state/toast';

/** Hands the draft back to the review queue as the GM's counter-proposal. */
export default function ProposeButton({ submission }: { submission: string }) {
  const t = useText(reviewText);

  async function propose() {
    const stored = await judgeSubmission(submission, { counter: useDraft.getState().design });
    if (stored === null) return;
    useDraft.setState({ source: undefined });
    if (stored) goTo(`review/${submission}`);
    else showToast({ text: t.leftQueue, tone: 'bad' });
  }

  return (
    <button type="button" className="btn btn-primary basis-full" onClick={propose}>
      <Gavel />
      {t.useAsCounter}
    </button>
  );
}

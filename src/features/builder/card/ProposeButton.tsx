import { Gavel } from 'lucide-react';
import { reviewText } from '../../../i18n/en/review';
import { useText } from '../../../state/language';
import { judgeSubmission } from '../../../state/records/submissions';
import { currentDesign, dismissVisitor } from '../../../state/tab/draft';
import { goTo } from '../../../state/tab/route';

/** Hands the draft back to the review queue as the GM's counter-proposal. */
export default function ProposeButton({ submission }: { submission: string }) {
  const t = useText(reviewText);

  async function propose() {
    if (!(await judgeSubmission(submission, { counter: currentDesign() }))) return;
    dismissVisitor();
    goTo(`review/${submission}`);
  }

  return (
    <button type="button" className="btn btn-primary basis-full" onClick={propose}>
      <Gavel />
      {t.useAsCounter}
    </button>
  );
}

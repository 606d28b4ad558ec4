import { PenLine } from 'lucide-react';
import { lazy, useState } from 'react';
import { builderText } from '../../../i18n/en/builder';
import type { Analysis } from '../../../rules/model';
import { useText } from '../../../state/language';
import { useDraft } from '../../../state/tab/draft';
import { Later } from '../../../ui/kit/Later';
import { SpellActions } from '../../../ui/spell/SpellActions';

const NameDialog = lazy(() => import('./NameDialog'));
const ProposeButton = lazy(() => import('./ProposeButton'));

/** Made once, so that an edit of the spell does not render it again. */
const ICON = <PenLine />;

export function CardActions({ analysis }: { analysis: Analysis }) {
  const t = useText(builderText);
  const [naming, setNaming] = useState(false);
  const submission = useDraft(({ source }) => source?.of === 'submission' && source.id);
  return (
    <div className="actions max-xl:*:flex-col max-xl:*:gap-0.5 max-xl:*:text-sm lg:max-wide:*:flex-row lg:max-wide:*:gap-1.5">
      <Later>{submission && <ProposeButton submission={submission} />}</Later>
      <SpellActions analysis={analysis} primary={!submission} />
      <button type="button" className="btn" aria-label={t.nameAndNotes} onClick={() => setNaming(true)}>
        {ICON}
        {t.name}
      </button>
      <Later>{naming && <NameDialog onClose={() => setNaming(false)} />}</Later>
    </div>
  );
}

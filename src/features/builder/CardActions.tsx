import { PenLine } from 'lucide-react';
import { lazy, memo, Suspense, useState } from 'react';
import { builderText } from '../../i18n/en/builder';
import { useDraft } from '../../state/draft';
import { useText } from '../../state/language';
import { useSettings } from '../../state/settings';
import { SpellActions } from '../../ui/SpellActions';

const NameDialog = lazy(() => import('./NameDialog'));
const ProposeButton = lazy(() => import('./ProposeButton'));

const currentSpell = () => ({ ...useDraft.getState(), caster: useSettings.getState().caster });

export const CardActions = memo(function CardActions() {
  const t = useText(builderText);
  const [naming, setNaming] = useState(false);
  const submission = useDraft(({ source }) => source?.of === 'submission' && source.id);
  return (
    <div className="actions">
      <Suspense>{submission && <ProposeButton submission={submission} />}</Suspense>
      <SpellActions spell={currentSpell} primary={!submission} />
      <button type="button" className="btn" aria-label={t.nameAndNotes} onClick={() => setNaming(true)}>
        <PenLine />
        {t.name}
      </button>
      <Suspense>{naming && <NameDialog onClose={() => setNaming(false)} />}</Suspense>
    </div>
  );
});

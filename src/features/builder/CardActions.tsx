import { PenLine } from 'lucide-react';
import { lazy, memo, Suspense, useState } from 'react';
import { builderText } from '../../i18n/en/builder';
import { useDraft } from '../../state/draft';
import { useText } from '../../state/language';
import { useSettings } from '../../state/settings';
import { CopyLinkButton } from '../../ui/CopyLinkButton';

const NameDialog = lazy(() => import('./NameDialog'));

/** Read when a button is pressed, so that an edit does not draw the buttons again. */
const currentSpell = () => ({ design: useDraft.getState().design, caster: useSettings.getState().caster });

export const CardActions = memo(function CardActions() {
  const t = useText(builderText);
  const [naming, setNaming] = useState(false);
  return (
    <div className="flex flex-wrap gap-2">
      <CopyLinkButton spell={currentSpell} primary />
      <button type="button" className="btn btn-quiet ml-auto" onClick={() => setNaming(true)}>
        <PenLine />
        {t.nameAndNotes}
      </button>
      {naming && (
        <Suspense>
          <NameDialog onClose={() => setNaming(false)} />
        </Suspense>
      )}
    </div>
  );
});

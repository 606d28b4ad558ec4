import { PenLine } from 'lucide-react';
import { lazy, memo, useState } from 'react';
import { builderText } from '../../../i18n/en/builder';
import { useDraft } from '../../../state/draft';
import { useText } from '../../../state/language';
import { useSettings } from '../../../state/settings';
import { Later } from '../../../ui/kit/Later';
import { SpellActions } from '../../../ui/spell/SpellActions';

const NameDialog = lazy(() => import('./NameDialog'));
const ProposeButton = lazy(() => import('./ProposeButton'));

const currentSpell = () => ({ ...useDraft.getState(), caster: useSettings.getState().caster });

export const CardActions = memo(function CardActions() {
  const t = useText(builderText);
  const [naming, setNaming] = useState(false);
  const submission = useDraft(({ source }) => source?.of === 'submission' && source.id);
  return (
    <div className="actions max-xl:*:flex-col max-xl:*:gap-0.5 max-xl:*:text-sm md:max-wide:*:flex-row md:max-wide:*:gap-1.5">
      <Later>{submission && <ProposeButton submission={submission} />}</Later>
      <SpellActions spell={currentSpell} primary={!submission} />
      <button type="button" className="btn" aria-label={t.nameAndNotes} onClick={() => setNaming(true)}>
        <PenLine />
        {t.name}
      </button>
      <Later>{naming && <NameDialog onClose={() => setNaming(false)} />}</Later>
    </div>
  );
});

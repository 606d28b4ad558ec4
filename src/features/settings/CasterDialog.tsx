import { shellText } from '../../i18n/en/shell';
import { useText } from '../../state/language';
import { setCaster, useSettings } from '../../state/settings';
import { Dialog } from '../../ui/kit/Dialog';
import { CasterFields } from '../../ui/spell/fields/CasterFields';
import { useCasterForm } from '../../ui/spell/fields/use-caster-form';

export default function CasterDialog({ onClose }: { onClose(): void }) {
  const t = useText(shellText);
  const form = useCasterForm(useSettings.getState().caster, setCaster);

  return (
    <Dialog title={t.caster} onClose={onClose}>
      <form className="grid gap-4" noValidate onSubmit={form.handleSubmit(onClose)}>
        <CasterFields form={form} />
        <button type="submit" className="btn btn-primary justify-self-end">
          {t.done}
        </button>
      </form>
    </Dialog>
  );
}

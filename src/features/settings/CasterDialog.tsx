import { zodResolver } from '@hookform/resolvers/zod';
import { useEffect } from 'react';
import { useForm } from 'react-hook-form';
import { casterSchema } from '../../formats/design-schema';
import { shellText } from '../../i18n/en/shell';
import { useText } from '../../state/language';
import { useSettings } from '../../state/settings';
import { CasterFields } from '../../ui/CasterFields';
import { Dialog } from '../../ui/Dialog';

export default function CasterDialog({ onClose }: { onClose(): void }) {
  const t = useText(shellText);
  const form = useForm({
    resolver: zodResolver(casterSchema),
    defaultValues: useSettings.getState().caster,
    mode: 'onChange',
  });

  // Each valid change counts at once, so the card can be watched while the level is tried out.
  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback: ({ values }) => {
          const { data: caster } = casterSchema.safeParse(values);
          if (caster) useSettings.setState({ caster });
        },
      }),
    [form],
  );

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

import { zodResolver } from '@hookform/resolvers/zod';
import { useEffect } from 'react';
import { useForm } from 'react-hook-form';
import { casterSchema } from '../../../formats/schema/design';
import type { Caster } from '../../../rules/design/design';
/** A caster's form in which each valid change counts at once, so that figures can be watched while a level is tried out. */
export function useCasterForm(caster: Caster, onChange: (caster: Caster) => void) {
  const form = useForm({ resolver: zodResolver(casterSchema), defaultValues: caster, mode: 'onChange' });
  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback: ({ values }) => {
          const { data } = casterSchema.safeParse(values);
          if (data) onChange(data);
        },
      }),
    [form, onChange],
  );
  return form;
}

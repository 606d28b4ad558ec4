import type { UseFormReturn } from 'react-hook-form';
import { formText } from '../i18n/en/forms';
import { capitalized } from '../i18n/names';
import { CLASSES, castingAbility } from '../rules/classes';
import { ANY_CASTER, type Caster, DESIGN_LIMITS } from '../rules/design';
import { CLASS_IDS, EDITIONS } from '../rules/vocabulary';
import { useNames, useText } from '../state/language';
import { Field } from './Field';

/** The fields of a form whose values are a caster. */
export function CasterFields({
  form: { register, watch, formState },
}: {
  form: UseFormReturn<Partial<Caster>, unknown, Caster>;
}) {
  const t = useText(formText);
  const n = useNames();
  const { class: classId, edition = ANY_CASTER.edition } = watch();
  const ability = classId ? n.abilities[castingAbility(CLASSES[classId], edition)] : null;
  const number = (name: 'level' | 'modifier', label: string, { min, max }: { min: number; max: number }) => (
    <Field label={label} error={formState.errors[name] && t.wholeNumber(min, max)}>
      {(field) => <input {...field} {...register(name, { valueAsNumber: true })} type="number" min={min} max={max} />}
    </Field>
  );
  return (
    <div className="grid grid-cols-2 gap-4">
      <Field label={t.class}>
        {(field) => (
          <select {...field} {...register('class', { setValueAs: (id) => id || null })} data-autofocus>
            <option value="">{capitalized(n.anyClass)}</option>
            {CLASS_IDS.map((id) => (
              <option key={id} value={id}>
                {capitalized(n.classes[id])}
              </option>
            ))}
          </select>
        )}
      </Field>
      <Field label={t.edition}>
        {(field) => (
          <select {...field} {...register('edition')}>
            {EDITIONS.map((id) => (
              <option key={id} value={id}>
                {n.editions[id]}
              </option>
            ))}
          </select>
        )}
      </Field>
      {classId ? (
        <>
          {number('level', t.casterLevel, DESIGN_LIMITS.casterLevel)}
          {number('modifier', t.modifier(ability), DESIGN_LIMITS.modifier)}
        </>
      ) : (
        <p className="col-span-2 text-muted">{t.anyClassHint}</p>
      )}
    </div>
  );
}

import type { UseFormReturn } from 'react-hook-form';
import { formText } from '../../../i18n/en/forms';
import { capitalized } from '../../../present/names';
import { castingAbility, classOf } from '../../../rules/classes';
import { ANY_CASTER, type Caster, DESIGN_LIMITS } from '../../../rules/design/design';
import { CLASS_IDS, EDITIONS } from '../../../rules/vocabulary';
import { useHomebrew } from '../../../state/homebrew-list';
import { useNames, useText } from '../../../state/language';
import { Field } from '../../kit/Field';

const keyOf = ({ class: id, custom }: Pick<Caster, 'class' | 'custom'>) =>
  custom ? JSON.stringify([id, custom]) : (id ?? '');

/** The fields of a form whose values are a caster. */
export function CasterFields({
  form: { register, watch, setValue, formState },
}: {
  form: UseFormReturn<Partial<Caster>, unknown, Caster>;
}) {
  const t = useText(formText);
  const n = useNames();
  const { class: classId = null, custom, edition = ANY_CASTER.edition } = watch();
  const casterClass = classOf({ class: classId, custom });
  const homebrew = useHomebrew(({ entries }) => entries).flatMap((entry) =>
    entry.kind === 'class' ? { class: entry.borrows, custom: entry.class } : [],
  );
  // A caster keeps her own copy of a homebrew class, which may since have been edited or deleted.
  const choices = new Map(
    [
      ...[null, ...CLASS_IDS].map((id) => ({ class: id, custom: undefined })),
      ...homebrew,
      { class: classId, custom },
    ].map((choice) => [keyOf(choice), choice]),
  );

  function choose(key: string) {
    setValue('custom', choices.get(key)?.custom);
    setValue('class', choices.get(key)?.class ?? null, { shouldDirty: true });
  }

  const ability = casterClass && n.abilities[castingAbility(casterClass, edition)];
  const number = (name: 'level' | 'modifier', label: string, { min, max }: { min: number; max: number }) => (
    <Field label={label} error={formState.errors[name] && t.wholeNumber(min, max)}>
      {(field) => <input {...field} {...register(name, { valueAsNumber: true })} type="number" min={min} max={max} />}
    </Field>
  );
  return (
    <div className="grid grid-cols-2 gap-4">
      <Field label={t.class}>
        {(field) => (
          <select
            {...field}
            value={keyOf({ class: classId, custom })}
            onChange={({ target }) => choose(target.value)}
            data-autofocus
          >
            {[...choices].map(([key, choice]) => {
              const named = classOf(choice);
              return (
                <option key={key} value={key}>
                  {capitalized(named ? n.casterClass(named) : n.anyClass)}
                </option>
              );
            })}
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

import { useFormContext, useFormState } from 'react-hook-form';
import { AREA_STEP } from '../../formats/schema/homebrew';
import { formText } from '../../i18n/en/forms';
import { homebrewText } from '../../i18n/en/homebrew';
import { DESIGN_LIMITS } from '../../rules/design/design';
import { useText } from '../../state/language';
import { Field } from '../../ui/kit/Field';

interface Props {
  name: string;
  label: string;
  hint?: string;
}

export type Options = readonly (readonly [id: string, text: string])[];

function useField(name: string) {
  const form = useFormContext();
  const { error } = form.getFieldState(name, useFormState({ name }));
  return { ...form, error };
}

export function TextField({ name, label, hint, long }: Props & { long?: boolean }) {
  const { register, getValues, error } = useField(name);
  const { tooLong } = useText(formText);
  const t = useText(homebrewText);
  const message =
    error?.type === 'too_big'
      ? tooLong(DESIGN_LIMITS[long ? 'notes' : 'name'], getValues(name).length)
      : error?.type === 'taken'
        ? t.taken
        : error?.type === 'published'
          ? t.published
          : t.required;
  return (
    <Field label={label} hint={hint} error={error && message}>
      {(field) =>
        long ? (
          <textarea {...field} {...register(name)} rows={3} />
        ) : (
          <input {...field} {...register(name)} autoComplete="off" />
        )
      }
    </Field>
  );
}

/** An empty field is null. */
export function NumberField({ name, label, hint, min, max }: Props & { min: number; max: number }) {
  const { register, error } = useField(name);
  const { wholeNumber } = useText(formText);
  const t = useText(homebrewText);
  const setValueAs = (typed: unknown) => (`${typed ?? ''}`.trim() ? Number(`${typed}`.normalize('NFKC')) : null);
  return (
    <Field
      label={label}
      hint={hint}
      error={error && (error.type === 'not_multiple_of' ? t.inSteps(AREA_STEP) : wholeNumber(min, max))}
    >
      {(field) => <input {...field} {...register(name, { setValueAs })} inputMode="numeric" autoComplete="off" />}
    </Field>
  );
}

export function SelectField({ name, label, options }: Props & { options: Options }) {
  const { register } = useFormContext();
  return (
    <Field label={label}>
      {(field) => (
        <select {...field} {...register(name)}>
          {options.map(([id, text]) => (
            <option key={id} value={id}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function CheckField({ name, label }: Props) {
  const { register } = useFormContext();
  return (
    <label className="check self-end">
      <input type="checkbox" {...register(name)} />
      {label}
    </label>
  );
}

export function CheckGroup({ name, label, options }: Props & { options: Options }) {
  const { register, error } = useField(name);
  const t = useText(homebrewText);
  return (
    <fieldset>
      <legend className="text-sm font-semibold">{label}</legend>
      <div className="flex flex-wrap gap-x-4">
        {options.map(([id, text]) => (
          <label key={id} className="check">
            <input type="checkbox" value={id} {...register(name)} />
            {text}
          </label>
        ))}
      </div>
      {error && (
        <p role="alert" className="text-sm text-bad">
          {t.pickOne}
        </p>
      )}
    </fieldset>
  );
}

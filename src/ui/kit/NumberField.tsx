import { useState } from 'react';
import { formText } from '../../i18n/en/forms';
import { useText } from '../../state/language';
import { Field } from './Field';

interface Props {
  label: string;
  min: number;
  max: number;
}

interface Optional extends Props {
  value: number | undefined;
  /** What holds while the box is empty. */
  placeholder?: number | string;
  required?: boolean;
  onChange(value: number | undefined): void;
}

/** A whole number that counts as it is typed. Anything else is flagged, and the number from before the typing stands. */
export function OptionalNumberField({
  label,
  value,
  min,
  max,
  placeholder = '',
  required = false,
  onChange,
}: Optional) {
  const t = useText(formText);
  const [unusable, setUnusable] = useState<string | null>(null);
  const [atFocus, setAtFocus] = useState(value);
  return (
    <Field label={label} error={unusable ? t.wholeNumber(min, max) : undefined}>
      {(field) => (
        <input
          {...field}
          type="number"
          required={required}
          min={min}
          max={max}
          placeholder={`${placeholder}`}
          value={unusable ?? value ?? ''}
          onFocus={({ target }) => {
            setAtFocus(value);
            target.select();
          }}
          onBlur={() => setUnusable(unusable || null)}
          onChange={({ target: { valueAsNumber: number, value: text, validity } }) => {
            const cleared = !required && text === '' && !validity.badInput;
            const usable = cleared || (Number.isInteger(number) && number >= min && number <= max);
            setUnusable(usable ? null : text);
            if (usable) onChange(cleared ? undefined : number);
            // "99" passes through 9, which nobody meant.
            else if (value !== atFocus) onChange(atFocus);
          }}
        />
      )}
    </Field>
  );
}

export function NumberField({ onChange, ...props }: Props & { value: number; onChange(value: number): void }) {
  return <OptionalNumberField {...props} required onChange={(value) => onChange(value ?? props.value)} />;
}

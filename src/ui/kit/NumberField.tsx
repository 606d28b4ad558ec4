import { useState } from 'react';
import { formText } from '../../i18n/en/forms';
import { useText } from '../../state/language';
import { Field } from './Field';

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

/** A whole number that counts as it is typed. Anything else is flagged, and the number from before the typing stands. */
export function NumberField({ label, value, min, max, onChange }: Props) {
  const t = useText(formText);
  const [unusable, setUnusable] = useState<string | null>(null);
  const [atFocus, setAtFocus] = useState(value);
  return (
    <Field label={label} error={unusable ? t.wholeNumber(min, max) : undefined}>
      {(field) => (
        <input
          {...field}
          type="number"
          required
          min={min}
          max={max}
          value={unusable ?? value}
          onFocus={({ target }) => {
            setAtFocus(value);
            target.select();
          }}
          onBlur={() => setUnusable(unusable || null)}
          onChange={({ target: { valueAsNumber: number, value: text } }) => {
            const usable = Number.isInteger(number) && number >= min && number <= max;
            setUnusable(usable ? null : text);
            // "99" passes through 9, which nobody meant.
            if (usable || value !== atFocus) onChange(usable ? number : atFocus);
          }}
        />
      )}
    </Field>
  );
}

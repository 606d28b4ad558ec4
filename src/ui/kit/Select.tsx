import { Field } from './Field';

interface Props<Id> {
  label: string;
  /** Shows the label above the list. */
  labelled?: boolean;
  /** Takes the focus when its dialog opens. */
  autofocus?: boolean;
  options: readonly (readonly [id: Id, text: string])[];
  value: Id;
  onChange(id: NoInfer<Id>): void;
  className?: string;
}

export function Select<Id extends string | number>({
  label,
  labelled,
  autofocus,
  options,
  value,
  onChange,
  className = '',
}: Props<Id>) {
  const list = (attributes: object) => (
    <select
      {...attributes}
      data-autofocus={autofocus}
      value={value}
      onChange={({ target }) => {
        const chosen = options[target.selectedIndex];
        if (chosen) onChange(chosen[0]);
      }}
    >
      {options.map(([id, text]) => (
        <option key={id} value={id}>
          {text}
        </option>
      ))}
    </select>
  );
  return labelled ? (
    <Field label={label}>{list}</Field>
  ) : (
    list({ 'aria-label': label, className: `field ${className}` })
  );
}

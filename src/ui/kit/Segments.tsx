interface Props<Id> {
  label: string;
  options: readonly (readonly [id: Id, text: string])[];
  value: Id;
  onChange(id: NoInfer<Id>): void;
  className?: string;
}

export function Segments<Id extends string | number>({ label, options, value, onChange, className = '' }: Props<Id>) {
  return (
    <fieldset aria-label={label} className={`segments min-w-0 ${className}`}>
      {options.map(([id, text]) => (
        <button key={id} type="button" aria-pressed={id === value} onClick={() => onChange(id)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

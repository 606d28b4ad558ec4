import { finderText } from '../../i18n/en/finder';
import { capitalized } from '../../present/names';
import { useText } from '../../state/language';
import { Select } from '../../ui/kit/Select';

/** A filter that can be left open. */
export function Choice<Id extends string>({
  label,
  value,
  options,
  onChange,
}: {
  label: string;
  value: Id | undefined;
  options: (readonly [Id, string])[];
  onChange(id: Id | undefined): void;
}) {
  const { any } = useText(finderText);
  return (
    <Select<Id | ''>
      labelled
      label={label}
      value={value ?? ''}
      options={[['', any], ...options.map(([id, text]) => [id, capitalized(text)] as const)]}
      onChange={(id) => onChange(id || undefined)}
    />
  );
}

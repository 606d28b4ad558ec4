import { type ReactNode, useId } from 'react';

interface Props {
  label: string;
  hint?: string;
  error?: string;
  /** Spread the attributes on the input, so that it is tied to its label and its message. */
  children(attributes: {
    id: string;
    className: string;
    'aria-invalid': boolean;
    'aria-describedby'?: string;
  }): ReactNode;
}

export function Field({ label, hint, error, children }: Props) {
  const id = useId();
  const message = error ?? hint;
  return (
    <div className="grid min-w-0 content-start gap-1">
      <label htmlFor={id} className="text-sm font-semibold">
        {label}
      </label>
      {children({
        id,
        className: 'field',
        'aria-invalid': Boolean(error),
        'aria-describedby': message && `${id}-message`,
      })}
      {message && (
        <p
          id={`${id}-message`}
          role={error ? 'alert' : undefined}
          className={`text-sm ${error ? 'text-bad' : 'text-muted'}`}
        >
          {message}
        </p>
      )}
    </div>
  );
}

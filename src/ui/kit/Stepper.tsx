interface Props {
  value: number;
  min: number;
  max: number;
  /** The labels of the two buttons. */
  less: string;
  more: string;
  text?: string;
  onChange(value: number): void;
}

export function Stepper({ value, min, max, less, more, text = `${value}`, onChange }: Props) {
  // aria-disabled rather than disabled, so that a button keeps the focus when it reaches its end.
  const step = (label: string, sign: string, next: number) => {
    const within = next >= min && next <= max;
    return (
      <button
        type="button"
        className="btn px-0 aria-disabled:opacity-45"
        aria-label={label}
        aria-disabled={!within}
        onClick={() => within && onChange(next)}
      >
        {sign}
      </button>
    );
  };
  return (
    <span className="inline-flex flex-none items-center">
      {step(less, '−', value - 1)}
      <b className="min-w-9 px-1 text-center tabular-nums">{text}</b>
      {step(more, '+', value + 1)}
    </span>
  );
}

import type { Split } from '../../../rules/analysis/combine';

/** Each place is drawn as a box around the two that it was split into. */
export function SplitTree({ split: { level, parts } }: { split: Split }) {
  if (!parts) return <b className="grid size-6 place-items-center rounded-md bg-accent-wash text-accent">{level}</b>;
  const [high, low] = parts;
  return (
    <span className="inline-grid justify-items-center rounded-md border border-edge/60 px-0.5 pb-0.5">
      <span className="text-muted">{level}</span>
      <span className="flex flex-wrap items-end justify-center gap-0.5">
        {high && <SplitTree split={high} />}
        {low && <SplitTree split={low} />}
      </span>
    </span>
  );
}

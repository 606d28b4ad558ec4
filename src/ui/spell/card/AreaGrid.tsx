import type { Square } from '../../../rules/casting/area';

interface Props {
  squares: readonly Square[];
  /** The side of a square in pixels, unless the room is less. */
  scale: number;
  label?: string;
  className?: string;
}

/** Squares on a 5-ft grid, with a dot at the origin. */
export function AreaGrid({ squares, scale, label, className }: Props) {
  const bounds = (axis: 0 | 1) => {
    const values = squares.map((square) => square[axis]);
    const from = Math.min(0, ...values) - 1;
    return [from, Math.max(-1, ...values) + 2 - from] as const;
  };
  const [left, width] = bounds(0);
  const [top, height] = bounds(1);
  const lines = (count: number, line: (at: number) => string) =>
    Array.from({ length: count + 1 }, (_, at) => line(at)).join('');
  return (
    <svg
      role="img"
      aria-label={label}
      aria-hidden={!label}
      viewBox={`${left} ${top} ${width} ${height}`}
      width={width * scale}
      className={`overflow-visible ${className}`}
    >
      <path className="fill-accent/45" d={squares.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join('')} />
      <path
        className="stroke-edge/60"
        strokeWidth={0.05}
        d={lines(width, (x) => `M${left + x} ${top}v${height}`) + lines(height, (y) => `M${left} ${top + y}h${width}`)}
      />
      <circle r={0.28} className="fill-accent" />
    </svg>
  );
}

import { castingText } from '../../../i18n/en/casting';
import type { ChartPoint } from '../../../rules/casting/chart';
import { useText } from '../../../state/language';
import { useMedia } from '../../../ui/browser/use-media';

const PLOT = { left: 34, right: 8, top: 8, bottom: 38, height: 270 };
const TICK_STEPS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1000, 5000];

export function DamagePlot({ points, casterLevel }: { points: ChartPoint[]; casterLevel: number }) {
  const t = useText(castingText).chart;
  // Drawn near its real width, so that the labels keep their size.
  const width = useMedia('(width >= 40rem)') ? 660 : 356;
  const highest = Math.max(...points.flatMap(({ most, standard, cap }) => [most, standard, cap?.average ?? 0]));
  const step = TICK_STEPS.find((step) => highest / step <= 6) ?? highest;
  const ticks = Array.from({ length: Math.ceil(highest / step) + 1 }, (_, i) => i * step);
  const floor = PLOT.height - PLOT.bottom;
  const x = (level: number) => PLOT.left + ((level - 1) / (points.length - 1)) * (width - PLOT.left - PLOT.right);
  const y = (damage: number) => floor - (damage / (ticks.at(-1) ?? 1)) * (floor - PLOT.top);
  const along = (value: (point: ChartPoint) => number, list = points) =>
    list.map((point) => `${x(point.casterLevel)},${y(value(point))}`).join(' ');
  const first = points.find(({ castable }) => castable)?.casterLevel ?? points.length;
  const own = points[casterLevel - 1];
  const hasCap = points.some(({ cap }) => cap);
  const legend: [label: string, look: string][] = [
    [t.average, 'h-0.75 bg-accent'],
    [t.range, 'h-3 bg-accent/20'],
    [t.standard, 'border-t-2 border-dashed border-ink'],
    ...(hasCap ? [[t.cap, 'border-t-2 border-dotted border-bad'] as [string, string]] : []),
    ...(first > 1 ? [[t.notYet, 'h-3 bg-well'] as [string, string]] : []),
  ];
  return (
    <figure>
      <svg
        role="img"
        aria-label={t.caption}
        viewBox={`0 0 ${width} ${PLOT.height}`}
        className="w-full fill-none text-[13px]"
      >
        <rect x={x(1)} y={PLOT.top} width={x(first) - x(1)} height={floor - PLOT.top} className="fill-well" />
        {ticks.map((tick) => (
          <g key={tick}>
            <path d={`M${x(1)} ${y(tick)}H${x(points.length)}`} className="stroke-line" />
            <text x={PLOT.left - 6} y={y(tick) + 4} textAnchor="end" className="fill-muted">
              {tick}
            </text>
          </g>
        ))}
        {[1, 5, 10, 15, 20].map((level) => (
          <text key={level} x={x(level)} y={floor + 17} textAnchor="middle" className="fill-muted">
            {level}
          </text>
        ))}
        <text x={x(10.5)} y={PLOT.height - 3} textAnchor="middle" className="fill-muted">
          {t.casterLevel}
        </text>
        <polygon
          points={`${along(({ most }) => most)} ${along(({ least }) => least, points.toReversed())}`}
          className="fill-accent/20"
        />
        <polyline points={along(({ average }) => average)} strokeWidth={3} className="stroke-accent" />
        <polyline
          points={along(({ standard }) => standard)}
          strokeWidth={1.5}
          strokeDasharray="6 4"
          className="stroke-ink"
        />
        {hasCap && (
          <polyline
            points={along(({ cap }) => cap?.average ?? 0)}
            strokeWidth={2}
            strokeDasharray="2 3"
            className="stroke-bad"
          />
        )}
        {own && (
          <circle cx={x(casterLevel)} cy={y(own.average)} r={5} strokeWidth={2} className="fill-accent stroke-sheet" />
        )}
      </svg>
      <figcaption className="mt-1 flex flex-wrap justify-center gap-x-4 text-sm">
        {legend.map(([label, look]) => (
          <span key={label} className="flex items-center gap-1.5">
            <span className={`w-5 ${look}`} />
            {label}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

import { useState } from 'react';
import { castingText } from '../../../i18n/en/casting';
import { publishedName } from '../../../present/base-name';
import type { Cast } from '../../../rules/casting/cast';
import { damageChart } from '../../../rules/casting/chart';
import { useLanguage, useText } from '../../../state/language';
import { Segments } from '../../../ui/kit/Segments';
import { percent } from '../dice';
import { DamagePlot } from './DamagePlot';

const tenths = (value: number) => `${Math.round(value * 10) / 10}`;

export function ChartPane({ cast }: { cast: Cast }) {
  const language = useLanguage();
  const t = useText(castingText).chart;
  const [view, setView] = useState<'chart' | 'table'>('chart');
  const chart = damageChart(cast);
  if (!chart) return <p className="text-muted">{t.none}</p>;
  const { points, standardDice, example } = chart;
  const own = points[Math.min(cast.analysis.caster.level, points.length) - 1];
  return (
    <>
      <div className="flex items-center justify-between gap-3">
        <p className="font-semibold">
          {own &&
            t.compared(own.casterLevel, tenths(own.average), tenths(own.standard), percent(own.average / own.standard))}
        </p>
        <Segments
          className="flex-none"
          label={t.view}
          value={view}
          options={[
            ['chart', t.views.chart],
            ['table', t.views.table],
          ]}
          onChange={setView}
        />
      </div>
      {view === 'chart' ? (
        <DamagePlot points={points} casterLevel={cast.analysis.caster.level} />
      ) : (
        <table className="rule-table text-right">
          <caption className="sr-only">{t.caption}</caption>
          <thead>
            <tr>
              {[t.casterLevel, t.average, t.range, t.cap, t.standard].map((head) => (
                <th key={head} scope="col">
                  {head}
                </th>
              ))}
            </tr>
          </thead>
          <tbody className="whitespace-nowrap">
            {points.map(({ casterLevel, average, least, most, cap, standard, castable }) => (
              <tr key={casterLevel} className={castable ? '' : 'text-muted'} title={castable ? undefined : t.notYet}>
                <th scope="row">{casterLevel}</th>
                <td>{tenths(average)}</td>
                <td>{least === most ? most : `${least}–${most}`}</td>
                <td>{cap ? t.dice(cap.dice) : '–'}</td>
                <td>{tenths(standard)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p className="text-sm text-muted">{t.method(standardDice, example ? publishedName(example, language) : null)}</p>
    </>
  );
}

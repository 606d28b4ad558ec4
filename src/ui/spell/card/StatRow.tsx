import type { ReactNode } from 'react';
import { lazy, memo, useState } from 'react';
import { shellText } from '../../../i18n/en/shell';
import type { Row } from '../../../present/card/row';
import { areaOf, squaresOf } from '../../../rules/casting/area';
import type { Analysis } from '../../../rules/model';
import { useText } from '../../../state/language';
import { Later } from '../../kit/Later';
import { AreaGrid } from './AreaGrid';
import { RuleLink } from './RuleLink';

const Terms = lazy(() => import('./Terms'));

type Props = Omit<Row, 'why'> & {
  reasons: ReturnType<Row['why']> | null;
  terms: ReactNode;
  figure: ReactNode;
  onToggle(open: boolean): void;
};

const Drawn = memo(function Drawn({ id, label, value, detail, reasons, terms, figure, onToggle }: Props) {
  const t = useText(shellText);
  return (
    <div className="stat-row" data-row={id}>
      <dt>{label}</dt>
      <dd>
        <button
          type="button"
          className="why-button"
          title={t.why(label)}
          aria-expanded={reasons !== null}
          onClick={() => onToggle(!reasons)}
        >
          {figure}
          {value} {detail && <span className="block text-sm text-muted">{detail}</span>}
        </button>
      </dd>
      {reasons && (
        <dd className="clear-both mb-2 grid gap-1 rounded-lg bg-accent-wash px-3 py-2 text-sm">
          {reasons.map(({ text, passage }, i) => (
            <p key={text}>
              {text} {passage !== reasons[i + 1]?.passage && <RuleLink topic={passage}>{t.readRule}</RuleLink>}
            </p>
          ))}
          {terms}
        </dd>
      )}
    </div>
  );
});

export function StatRow({ row: { why, ...row }, analysis }: { row: Row; analysis: Analysis }) {
  const [open, setOpen] = useState(false);
  const area = row.id === 'area' || row.id === 'effect' ? areaOf(analysis) : null;
  const squares = area && area.shape !== 'wall' && squaresOf(area, false);
  return (
    <Drawn
      {...row}
      reasons={open ? why() : null}
      terms={
        open && (
          <Later>
            <Terms analysis={analysis} row={row.id} />
          </Later>
        )
      }
      figure={squares && <AreaGrid squares={squares} scale={6} className="float-right ml-2 max-h-14 max-w-24" />}
      onToggle={setOpen}
    />
  );
}

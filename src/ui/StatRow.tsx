import { memo, useState } from 'react';
import type { Row, RowId } from '../i18n/card/row';
import { shellText } from '../i18n/en/shell';
import { useText } from '../state/language';
import { RuleLink, type Topic } from './RuleLink';

const TOPICS: Record<RowId, Topic> = {
  base: 'bases',
  school: 'schools',
  level: 'level',
  castingTime: 'design',
  components: 'design',
  range: 'targets',
  target: 'targets',
  area: 'targets',
  effect: 'targets',
  duration: 'duration',
  attack: 'targets',
  save: 'saves',
  resistance: 'saves',
  damage: 'damage',
};

type Props = Omit<Row, 'why'> & { reasons: string[] | null; onToggle(open: boolean): void };

const Drawn = memo(function Drawn({ id, label, value, detail, reasons, onToggle }: Props) {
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
          {value} {detail && <span className="block text-sm text-muted">{detail}</span>}
        </button>
      </dd>
      {reasons && (
        <dd className="clear-both mb-2 grid gap-1 rounded-lg bg-accent-wash px-3 py-2 text-sm">
          {[...new Set(reasons)].map((reason) => (
            <p key={reason}>{reason}</p>
          ))}
          <p>
            <RuleLink topic={TOPICS[id]}>{t.readRule}</RuleLink>
          </p>
        </dd>
      )}
    </div>
  );
});

export function StatRow({ row: { why, ...row } }: { row: Row }) {
  const [open, setOpen] = useState(false);
  return <Drawn {...row} reasons={open ? why() : null} onToggle={setOpen} />;
}

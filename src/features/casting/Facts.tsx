import type { FactLine } from '../../i18n/fact';
import type { Messages } from '../../i18n/messages';
import { say } from '../../i18n/messages';
import { useNames } from '../../state/language';

export function FactList({ lines }: { lines: FactLine[] }) {
  return (
    <dl>
      {lines.map(([label, value, why]) => (
        <div
          key={label}
          className="grid grid-cols-[7.5rem_minmax(0,1fr)] gap-x-3 border-t border-line/70 py-2 first:border-t-0 sm:grid-cols-[10rem_minmax(0,1fr)]"
        >
          <dt className="font-semibold">{label}</dt>
          <dd>
            {value} <span className="block text-sm text-muted">{why}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** Figures from the rules, each with its reason. */
export function Facts<Fact extends { code: string }>({
  facts,
  messages,
}: {
  facts: Fact[];
  messages: Messages<Fact, FactLine>;
}) {
  const n = useNames();
  return <FactList lines={facts.map((fact) => say<Fact, FactLine>(messages, fact, n))} />;
}

import type { ReactNode } from 'react';
import { useNames } from '../../state/language';
/** Depth that waits until it is asked for. `gist` says what is set inside. */
export function Section({ title, gist = [], children }: { title: string; gist?: string[]; children: ReactNode }) {
  const n = useNames();
  return (
    <details name="section" className="border-t border-line">
      <summary className="truncate py-2.5 font-semibold">
        {title} <span className="ml-1 text-sm font-normal text-muted">{gist.join(n.comma)}</span>
      </summary>
      <div className="grid grid-cols-1 gap-3 pb-4">{children}</div>
    </details>
  );
}

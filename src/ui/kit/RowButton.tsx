import type { ReactNode } from 'react';

/** The part of a list's row that opens it. The list is one tab stop, and the arrow keys do the rest. */
export function RowButton({ current, onClick, children }: { current: boolean; onClick(): void; children: ReactNode }) {
  return (
    <button type="button" data-open aria-current={current || undefined} tabIndex={current ? 0 : -1} onClick={onClick}>
      {children}
    </button>
  );
}

import type { ReactNode } from 'react';
import { Passage } from './Passage';

export function RuleTable({
  topic,
  caption,
  className = '',
  children,
}: {
  topic: string;
  caption: string;
  className?: string;
  children: ReactNode;
}) {
  return (
    <Passage topic={topic} className="sheet my-1 p-2 md:px-4 md:pb-4">
      <table className={`rule-table ${className}`}>
        <caption className="eyebrow px-2 pt-2 pb-1 text-left">{caption}</caption>
        {children}
      </table>
    </Passage>
  );
}

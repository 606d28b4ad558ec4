import type { ReactNode } from 'react';

export function RuleLink({ topic, children }: { topic: string; children: ReactNode }) {
  return (
    <a className="link whitespace-nowrap" href={`#/rules/${topic}`}>
      {children}
    </a>
  );
}

import type { ReactNode } from 'react';
import type { Ruling } from '../rules/notes';

/** The parts of the Rules page that reasons and notes lead to. */
export type Topic =
  'design' | 'level' | 'targets' | 'metamagic' | 'schools' | 'saves' | 'duration' | 'damage' | 'bases' | Ruling;

export function RuleLink({ topic, children }: { topic: Topic; children: ReactNode }) {
  return (
    <a className="link whitespace-nowrap" href={`#/rules/${topic}`}>
      {children}
    </a>
  );
}

import type { ReactNode } from 'react';
import type { Ruling } from '../../../rules/analysis/notes';
import type { RulesetId } from '../../../rules/design/design';
import type { Spell } from '../../../rules/model';

/** The parts of the Rules page that reasons and notes lead to. */
export type Topic =
  | 'design'
  | 'level'
  | 'targets'
  | 'metamagic'
  | 'schools'
  | 'saves'
  | 'duration'
  | 'damage'
  | 'bases'
  | 'official'
  | Ruling;

export function RuleLink({ topic, children }: { topic: Topic; children: ReactNode }) {
  return (
    <a className="link whitespace-nowrap" href={`#/rules/${topic}`}>
      {children}
    </a>
  );
}

/** The guide gives the other rules a chapter each, and the default ones a chapter for every topic. */
const OWN_CHAPTER: Record<RulesetId, Topic | null> = { house: null, official: 'official' };

export const topicFor = ({ design }: Spell, topic: Topic): Topic => OWN_CHAPTER[design.rules] ?? topic;

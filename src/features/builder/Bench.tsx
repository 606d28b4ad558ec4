import { memo } from 'react';
import type { Analysis } from '../../rules/analyze';
import { Ladder } from '../../ui/Ladder';
import { History } from './History';
import { Slots } from './Slots';

export const Bench = memo(function Bench({ analysis }: { analysis: Analysis }) {
  return (
    <div className="bench-pane">
      <History />
      <Slots analysis={analysis} />
      <Ladder analysis={analysis} />
    </div>
  );
});

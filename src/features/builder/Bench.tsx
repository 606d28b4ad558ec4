import { memo } from 'react';
import type { Analysis } from '../../rules/analyze';
import { openPanel } from '../../state/panel';
import { Ladder } from '../../ui/Ladder';
import { History } from './History';
import { RulesSwitch } from './RulesSwitch';
import { Slots } from './Slots';

const fillFreeRoom = () => openPanel({ name: 'fill' });

export const Bench = memo(function Bench({ analysis }: { analysis: Analysis }) {
  return (
    <div className="bench-pane">
      <History />
      <RulesSwitch />
      <Slots analysis={analysis} />
      <Ladder analysis={analysis} onFill={fillFreeRoom} />
    </div>
  );
});

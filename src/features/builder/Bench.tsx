import { memo } from 'react';
import type { Analysis } from '../../rules/analyze';
import { openPanel } from '../../state/panel';
import { History } from './History';
import { RulesSwitch } from './RulesSwitch';
import { Slots } from './Slots';
import { useSpellParts } from './use-spell-parts';

const fillFreeRoom = () => openPanel({ name: 'fill' });

export const Bench = memo(function Bench({ analysis }: { analysis: Analysis }) {
  const parts = useSpellParts();
  return (
    <div className="bench-pane">
      <History />
      <RulesSwitch />
      <Slots analysis={analysis} />
      {parts && <parts.Ladder analysis={analysis} onFill={fillFreeRoom} />}
    </div>
  );
});

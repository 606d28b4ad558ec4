import { memo } from 'react';
import type { Analysis } from '../../../rules/analysis/analyze';
import { openPanel } from '../../../state/panel';
import { useSpellParts } from '../use-spell-parts';
import { History } from './History';
import { RulesSwitch } from './RulesSwitch';
import { Trays } from './Trays';

const fillFreeRoom = () => openPanel({ name: 'fill' });

export const Bench = memo(function Bench({ analysis }: { analysis: Analysis }) {
  const parts = useSpellParts();
  return (
    <div className="bench-pane">
      <History />
      <RulesSwitch />
      <Trays analysis={analysis} />
      {parts && <parts.Ladder analysis={analysis} onFill={fillFreeRoom} />}
    </div>
  );
});

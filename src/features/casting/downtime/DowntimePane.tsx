import { castingText } from '../../../i18n/en/casting';
import type { Cast } from '../../../rules/casting/cast';
import { useNames, useText } from '../../../state/language';
import { ChartPane } from '../diagrams/ChartPane';
import { Fold } from '../Fold';
import { ItemsPane } from './ItemsPane';
import { LearnPane } from './LearnPane';
/** What is done with a spell between games. `plain` is the spell without the choices of one casting. */
export function DowntimePane({ plain, cast }: { plain: Cast; cast: Cast }) {
  const t = useText(castingText);
  const n = useNames();
  const topics = {
    learn: plain.analysis.legal ? (
      <LearnPane key={plain.result.casterClass.learning} cast={plain} />
    ) : (
      <p className="text-muted">{t.items.bars.illegal({ code: 'illegal' }, n)}</p>
    ),
    items: <ItemsPane cast={plain} />,
    chart: <ChartPane cast={cast} />,
  };
  // The rules for items here are those of wordspells.
  const shown = plain.analysis.spell.design.ordinary ? (['learn'] as const) : (['learn', 'items', 'chart'] as const);
  return (
    <div>
      {shown.map((id) => (
        <Fold key={id} title={t.topics[id]} open={id === 'learn'}>
          {topics[id]}
        </Fold>
      ))}
    </div>
  );
}

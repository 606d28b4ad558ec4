import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { castingText } from '../../i18n/en/casting';
import { noteLine } from '../../present/notes';
import { casterLine, titleOf } from '../../present/titles';
import { analyze } from '../../rules/analysis/analyze';
import { castOf, leastCaster } from '../../rules/casting/cast';
import type { Caster } from '../../rules/design/design';
import { useJudging } from '../../state/judging';
import { useLanguage, useNames, useText } from '../../state/language';
import type { SpellInHand } from '../../state/panel';
import { needsSpellLists } from '../../state/spell-lists';
import { Callout } from '../../ui/kit/Callout';
import { Dialog } from '../../ui/kit/Dialog';
import { Later } from '../../ui/kit/Later';
import { Segments } from '../../ui/kit/Segments';
import { CasterFields } from '../../ui/spell/fields/CasterFields';
import { useCasterForm } from '../../ui/spell/fields/use-caster-form';
import { AreaPane } from './AreaPane';
import type { CastChoices } from './CastPane';
import { CastPane } from './CastPane';
import { ChartPane } from './ChartPane';
import { ConcentrationPane } from './ConcentrationPane';
import { CounterPane } from './CounterPane';
import { ItemsPane } from './ItemsPane';
import { LearnPane } from './LearnPane';

const TOPICS = ['cast', 'area', 'chart', 'concentration', 'counter', 'learn', 'items'] as const;

function CasterForm({ caster, onChange }: { caster: Caster; onChange(caster: Caster): void }) {
  return <CasterFields form={useCasterForm(caster, onChange)} />;
}

/** All that a spell needs at the table. Nothing that is chosen here changes the design. */
export default function CastDialog({ spell, onClose }: { spell: SpellInHand; onClose(): void }) {
  const language = useLanguage();
  const t = useText(castingText);
  const n = useNames();
  const context = { ...useJudging(needsSpellLists(spell.design)), extraLevels: spell.extraLevels };
  const [topic, setTopic] = useState<(typeof TOPICS)[number]>('cast');
  const [changed, setChanged] = useState<Caster | null>(null);
  const [editing, setEditing] = useState(false);
  const [choices, setChoices] = useState<CastChoices>({ design: spell.design, addedFeats: [] });

  const given = changed ?? spell.caster;
  const caster = given.class ? given : leastCaster(analyze(spell.design, given, context));
  const plain = castOf(analyze(spell.design, caster, context));
  const level = Math.min(caster.level, Math.max(choices.casterLevel ?? caster.level, plain?.leastCasterLevel ?? 1));
  const analysis = analyze(choices.design, { ...caster, level }, { ...context, addedFeats: choices.addedFeats });
  const cast = castOf(analysis);
  const panes = cast &&
    plain && {
      cast: (
        <CastPane
          cast={cast}
          ownLevel={caster.level}
          choices={choices}
          onChoose={(change) => setChoices({ ...choices, ...change })}
        />
      ),
      area: <AreaPane analysis={analysis} />,
      chart: <ChartPane cast={cast} />,
      concentration: <ConcentrationPane cast={cast} />,
      counter: (
        <Later>
          <CounterPane cast={cast} />
        </Later>
      ),
      learn: plain.analysis.legal ? (
        <LearnPane key={plain.result.casterClass.learning} cast={plain} />
      ) : (
        <p className="text-muted">{t.items.bars.illegal({ code: 'illegal' }, n)}</p>
      ),
      items: <ItemsPane cast={plain} />,
    };
  const faults = (plain?.analysis ?? analysis).problems.map((problem) => noteLine(problem, language).text);

  return (
    <Dialog title={titleOf(spell.design, language)} onClose={onClose} width="44rem">
      <div className="-mt-2 grid min-h-[calc(92dvh-5.5rem)] grid-cols-1 content-start gap-3 md:min-h-[calc(88dvh-5.75rem)]">
        <div>
          <button
            type="button"
            className="btn btn-quiet -ml-2 text-left text-ink"
            title={t.changeCaster}
            aria-expanded={editing}
            onClick={() => setEditing(!editing)}
          >
            {casterLine(caster, language)} · {n.editions[caster.edition]}
            <ChevronDown className={editing ? 'rotate-180' : ''} />
          </button>
          {!given.class && plain?.analysis.legal && <p className="text-sm text-muted">{t.assumed}</p>}
        </div>
        {editing && <CasterForm caster={caster} onChange={setChanged} />}
        {[...new Set(faults)].map((text) => (
          <Callout key={text} tone="bad">
            {text}
          </Callout>
        ))}
        {panes ? (
          <>
            <Segments
              className="flex-wrap max-sm:*:basis-[22%] max-sm:*:px-1"
              label={t.topic}
              value={topic}
              options={TOPICS.map((id) => [id, t.topics[id]])}
              onChange={setTopic}
            />
            {panes[topic]}
          </>
        ) : (
          <p className="text-muted">{t.uncastable}</p>
        )}
      </div>
    </Dialog>
  );
}

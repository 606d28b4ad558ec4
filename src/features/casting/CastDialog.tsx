import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { castingText } from '../../i18n/en/casting';
import { noteLine } from '../../present/notes';
import { casterLine, titleOf } from '../../present/titles';
import { reanalyze } from '../../rules/analysis/analyze';
import { castOf, leastCaster } from '../../rules/casting/cast';
import type { Caster } from '../../rules/character/caster';
import { changedTo } from '../../rules/character/progression';
import type { Analysis } from '../../rules/model';
import { useLanguage, useNames, useText } from '../../state/language';
import { classFields } from '../../state/records/characters';
import { useHomebrew } from '../../state/tab/campaign';
import { Callout } from '../../ui/kit/Callout';
import { Dialog } from '../../ui/kit/Dialog';
import { Segments } from '../../ui/kit/Segments';
import { CasterFields } from '../../ui/spell/fields/CasterFields';
import type { CastChoices } from './cast/CastPane';
import { CastPane } from './cast/CastPane';
import { DowntimePane } from './downtime/DowntimePane';

const TIMES = ['fight', 'downtime'] as const;

/** All that a spell needs at the table. Nothing that is chosen here changes the design. */
export default function CastDialog({ given, onClose }: { given: Analysis; onClose(): void }) {
  const language = useLanguage();
  const t = useText(castingText);
  const n = useNames();
  const { design } = given.spell;
  const homebrew = useHomebrew();
  const [time, setTime] = useState<(typeof TIMES)[number]>('fight');
  const [changed, setChanged] = useState<Caster | null>(null);
  const [editing, setEditing] = useState(false);
  const [choices, setChoices] = useState<CastChoices>({ design, addedFeats: [] });

  const described = changed ? reanalyze(given, { caster: { custom: undefined, ...changed } }) : given;
  const caster = described.caster.class ? described.caster : leastCaster(described);
  const plain = castOf(reanalyze(described, { caster }));
  const level = Math.min(caster.level, Math.max(choices.casterLevel ?? caster.level, plain?.leastCasterLevel ?? 1));
  const analysis = reanalyze(described, {
    design: choices.design,
    caster: { ...caster, level },
    addedFeats: choices.addedFeats,
  });
  const cast = castOf(analysis);
  const faults = (plain?.analysis ?? analysis).problems.map((problem) => noteLine(problem, language).text);

  return (
    <Dialog title={titleOf(design, language)} onClose={onClose} width="44rem">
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
          {!described.caster.class && plain?.analysis.legal && <p className="text-sm text-muted">{t.assumed}</p>}
        </div>
        {editing && (
          <CasterFields
            caster={caster}
            edition={caster.edition}
            homebrew={homebrew}
            onClass={(choice) => setChanged(changedTo(caster, classFields(choice)))}
            onEdition={(edition = caster.edition) => setChanged(changedTo(caster, { edition }))}
            onClassLevel={(classLevel) => setChanged(changedTo(caster, { classLevel }))}
            onModifier={(modifier) => setChanged({ ...caster, modifier })}
          />
        )}
        {[...new Set(faults)].map((text) => (
          <Callout key={text} tone="bad">
            {text}
          </Callout>
        ))}
        {cast && plain ? (
          <>
            <Segments
              className="*:basis-0"
              label={t.topic}
              value={time}
              options={TIMES.map((id) => [id, t.times[id]])}
              onChange={setTime}
            />
            {/* Hidden rather than removed, so that the roll is kept. */}
            <div hidden={time !== 'fight'} className="grid grid-cols-1 gap-3">
              <CastPane
                cast={cast}
                ownLevel={caster.level}
                choices={choices}
                onChoose={(change) => setChoices({ ...choices, ...change })}
              />
            </div>
            {time === 'downtime' && <DowntimePane plain={plain} cast={cast} />}
          </>
        ) : (
          <p className="text-muted">{t.uncastable}</p>
        )}
      </div>
    </Dialog>
  );
}

import { castingText } from '../../../i18n/en/casting';
import type { FactLine } from '../../../i18n/fact';
import { say } from '../../../i18n/messages';
import { cardOf } from '../../../present/card/card';
import type { RowId } from '../../../present/card/row';
import { areaOf, WALL_HEIGHTS } from '../../../rules/casting/area';
import type { Cast, CastFact, Shortfall } from '../../../rules/casting/cast';
import { castFacts, shortfallsOf } from '../../../rules/casting/cast';
import type { Design, FeatChoice } from '../../../rules/design/design';
import { applyEdit } from '../../../rules/design/edits';
import { isOnlyNamed } from '../../../rules/design/ordinary';
import { effectsOf } from '../../../rules/stat-block/effects';
import { useLanguage, useNames, useText } from '../../../state/language';
import { Callout } from '../../../ui/kit/Callout';
import { Later } from '../../../ui/kit/Later';
import { Stepper } from '../../../ui/kit/Stepper';
import { WordParagraph } from '../../../ui/spell/card/WordParagraph';
import { DiceSplit } from '../../../ui/spell/fields/DiceSplit';
import { FurtherFeats } from '../../../ui/spell/fields/FurtherFeats';
import { CounterPane } from '../counter/CounterPane';
import { AreaPane } from '../diagrams/AreaPane';
import { FactList } from '../Facts';
import { Fold } from '../Fold';
import { ConcentrationPane } from './ConcentrationPane';
import { Rolls } from './Rolls';

/** What the caster decides for this one casting. */
export interface CastChoices {
  /** The design, with her split of the dice. */
  design: Design;
  addedFeats: readonly FeatChoice[];
  casterLevel?: number;
}

interface Props {
  cast: Cast;
  ownLevel: number;
  choices: CastChoices;
  onChoose(change: Partial<CastChoices>): void;
}

const SHOWN_ROWS: RowId[] = ['range', 'target', 'area', 'effect', 'duration', 'attack'];

/** What a fight asks of the spell, with the DC and the roll first. */
export function CastPane({ cast, ownLevel, choices, onChoose }: Props) {
  const language = useLanguage();
  const { cast: t, topics } = useText(castingText);
  const n = useNames();
  const { analysis, leastCasterLevel } = cast;
  const { caster } = analysis;
  const card = cardOf(analysis, language);
  const { shares } = effectsOf(analysis, caster.level).damage.value;
  const { design } = analysis.spell;
  const onlyNamed = isOnlyNamed(design);
  const rows = card.rows.filter(({ id }) => (onlyNamed ? id === 'save' : SHOWN_ROWS.includes(id)));
  const facts = castFacts(cast);
  const save = facts.find(({ code }) => code === 'dc');
  const worded = (fact: CastFact) => say<CastFact, FactLine>(t.facts, fact, n);
  return (
    <>
      {shortfallsOf(cast, ownLevel).map((shortfall) => (
        <Callout key={shortfall.code} tone="warn">
          {say<Shortfall, string>(t.shortfalls, shortfall, n)}
        </Callout>
      ))}
      <div>
        {/* A roll no longer stands once what was rolled has changed. */}
        {!onlyNamed && (
          <Rolls
            key={JSON.stringify([choices, caster])}
            analysis={analysis}
            save={save && worded(save)}
            formula={card.rows.find(({ id }) => id === 'damage')?.value}
          />
        )}
        {areaOf(analysis, WALL_HEIGHTS[0]) && (
          <Fold title={topics.area}>
            <AreaPane analysis={analysis} />
          </Fold>
        )}
        <Fold title={topics.concentration}>
          <ConcentrationPane cast={cast} />
        </Fold>
        {!design.ordinary && (
          <Fold title={topics.counter}>
            <Later>
              <CounterPane cast={cast} />
            </Later>
          </Fold>
        )}
      </div>
      {shares && (
        <DiceSplit
          shares={shares}
          onChange={(dice) => onChoose({ design: applyEdit(choices.design, { code: 'keep-dice', dice }) })}
        />
      )}
      {leastCasterLevel !== null && leastCasterLevel < ownLevel && (
        <div className="flex items-center justify-between gap-3">
          <p className="font-semibold">
            {t.castAt} <span className="block text-sm font-normal text-muted">{t.castAtHint(leastCasterLevel)}</span>
          </p>
          <Stepper
            value={caster.level}
            min={leastCasterLevel}
            max={ownLevel}
            less={t.lower}
            more={t.higher}
            onChange={(level) => onChoose({ casterLevel: level < ownLevel ? level : undefined })}
          />
        </div>
      )}
      <FurtherFeats
        analysis={analysis}
        added={choices.addedFeats}
        onChange={(addedFeats) => onChoose({ addedFeats })}
      />
      <FactList
        lines={[
          ...facts.filter((fact) => fact !== save).map(worded),
          ...rows.map(({ label, value, detail }): FactLine => [label, value, detail ?? '']),
        ]}
      />
      {card.words.map(({ name, school, text }) => (
        <WordParagraph key={name} word={{ name, school, text }} />
      ))}
    </>
  );
}

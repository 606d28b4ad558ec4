import { castingText } from '../../../i18n/en/casting';
import type { FactLine } from '../../../i18n/fact';
import { say } from '../../../i18n/messages';
import { cardOf } from '../../../present/card/card';
import type { RowId } from '../../../present/card/row';
import type { Cast, CastFact, Shortfall } from '../../../rules/casting/cast';
import { castFacts, shortfallsOf } from '../../../rules/casting/cast';
import type { Design, FeatChoice } from '../../../rules/design/design';
import { applyEdit } from '../../../rules/design/edits';
import { effectsOf } from '../../../rules/stat-block/effects';
import { useLanguage, useNames, useText } from '../../../state/language';
import { Callout } from '../../../ui/kit/Callout';
import { Stepper } from '../../../ui/kit/Stepper';
import { WordParagraph } from '../../../ui/spell/card/WordParagraph';
import { DiceSplit } from '../../../ui/spell/fields/DiceSplit';
import { FactList } from '../Facts';
import { FurtherFeats } from '../../../ui/spell/fields/FurtherFeats';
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

export function CastPane({ cast, ownLevel, choices, onChoose }: Props) {
  const language = useLanguage();
  const t = useText(castingText).cast;
  const n = useNames();
  const { analysis, leastCasterLevel } = cast;
  const { caster } = analysis;
  const card = cardOf(analysis, language);
  const { shares } = effectsOf(analysis, caster.level).damage.value;
  const rows = card.rows.filter(({ id }) => SHOWN_ROWS.includes(id));
  return (
    <>
      {shortfallsOf(cast, ownLevel).map((shortfall) => (
        <Callout key={shortfall.code} tone="warn">
          {say<Shortfall, string>(t.shortfalls, shortfall, n)}
        </Callout>
      ))}
      {/* A roll no longer stands once what was rolled has changed. */}
      <Rolls
        key={JSON.stringify([choices, caster])}
        analysis={analysis}
        formula={card.rows.find(({ id }) => id === 'damage')?.value}
      />
      {shares && (
        <DiceSplit
          shares={shares}
          onChange={(dice) => onChoose({ design: applyEdit(choices.design, { code: 'keep-dice', dice }) })}
        />
      )}
      {leastCasterLevel !== null && leastCasterLevel < ownLevel && (
        <div className="flex items-center justify-between gap-3">
          <p className="font-bold">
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
          ...castFacts(cast).map((fact) => say<CastFact, FactLine>(t.facts, fact, n)),
          ...rows.map(({ label, value, detail }): FactLine => [label, value, detail ?? '']),
        ]}
      />
      {card.words.map(({ name, school, text }) => (
        <WordParagraph key={name} word={{ name, school, text }} />
      ))}
    </>
  );
}

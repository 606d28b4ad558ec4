import { useState } from 'react';
import { castingText } from '../../../i18n/en/casting';
import type { Cast } from '../../../rules/casting/cast';
import { identifyDc } from '../../../rules/casting/counterspell';
import type { Caster } from '../../../rules/character/caster';
import { DESIGN_LIMITS } from '../../../rules/design/design';
import type { ClassId } from '../../../rules/vocabulary';
import { useText } from '../../../state/language';
import { NumberField } from '../../../ui/kit/NumberField';
import { Segments } from '../../../ui/kit/Segments';
import { Select } from '../../../ui/kit/Select';
import { useFilterOptions } from '../../../ui/spell/fields/filter-options';
import { FactList } from '../Facts';
import { BookCounters } from './BookCounters';
import { ByOrdinarySpell } from './ByOrdinarySpell';
import { ByWordspell } from './ByWordspell';

export function CounterPane({ cast }: { cast: Cast }) {
  const t = useText(castingText).counter;
  const { classes } = useFilterOptions();
  const { caster } = cast.analysis;
  const [kind, setKind] = useState<'wordspell' | 'ordinary'>('wordspell');
  const [{ class: classId, level }, setFoe] = useState<Pick<Caster, 'class' | 'level'>>({
    class: null,
    level: caster.level,
  });
  const foe = { class: classId, level, modifier: 0, edition: caster.edition };
  return (
    <>
      <FactList lines={[t.identify(identifyDc(cast.spellLevel), cast.spellLevel)]} />
      <h3 className="eyebrow">{t.title}</h3>
      <Segments
        label={t.title}
        value={kind}
        options={[
          ['wordspell', t.kinds.wordspell],
          ['ordinary', t.kinds.ordinary],
        ]}
        onChange={setKind}
      />
      <div className="form-grid">
        <Select<ClassId | ''>
          labelled
          label={t.theirClass}
          value={classId ?? ''}
          options={classes}
          onChange={(id) => setFoe({ class: id || null, level })}
        />
        <NumberField
          label={t.theirLevel}
          value={level}
          {...DESIGN_LIMITS.casterLevel}
          onChange={(level) => setFoe({ class: classId, level })}
        />
      </div>
      {kind === 'wordspell' ? <ByWordspell cast={cast} foe={foe} /> : <ByOrdinarySpell cast={cast} foe={foe} />}
      <h3 className="eyebrow">{t.inBook}</h3>
      <BookCounters cast={cast} />
    </>
  );
}

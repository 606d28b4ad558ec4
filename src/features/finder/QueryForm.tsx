import { builderText } from '../../i18n/en/builder';
import { finderText } from '../../i18n/en/finder';
import { formText } from '../../i18n/en/forms';
import { capitalized } from '../../present/names';
import { classOf } from '../../rules/classes';
import { DESIGN_LIMITS, RULESET_IDS } from '../../rules/design/design';
import type { Query } from '../../rules/finder/query';
import { mostWordsFor } from '../../rules/finder/query';
import type { ClassId } from '../../rules/vocabulary';
import { CLASS_IDS, HIGHEST_SPELL_LEVEL, SPELL_LEVELS } from '../../rules/vocabulary';
import { useNames, useText } from '../../state/language';
import { NumberField } from '../../ui/kit/NumberField';
import { Segments } from '../../ui/kit/Segments';
import { Select } from '../../ui/kit/Select';
import { setFilters } from './filters';
import { MoreFilters } from './MoreFilters';

export function QueryForm({ query }: { query: Query }) {
  const t = useText(finderText);
  const forms = useText(formText);
  const { rules } = useText(builderText);
  const n = useNames();
  const { caster } = query;
  const highest = classOf(caster)?.highestLevel ?? HIGHEST_SPELL_LEVEL;
  const className = (id: ClassId) =>
    capitalized(n.casterClass({ id, name: id === caster.class ? caster.custom?.name : undefined }));
  return (
    <>
      <Segments
        label={rules}
        value={query.rules}
        options={RULESET_IDS.map((id) => [id, n.rulesets[id]])}
        onChange={(rules) => setFilters({ rules })}
      />
      <div className="grid grid-cols-2 gap-x-3 gap-y-2 sm:grid-cols-4">
        <Select
          labelled
          label={forms.class}
          value={caster.class}
          options={CLASS_IDS.map((id) => [id, className(id)])}
          onChange={(id) => setFilters({ class: id })}
        />
        <NumberField
          label={forms.casterLevel}
          value={caster.level}
          {...DESIGN_LIMITS.casterLevel}
          onChange={(casterLevel) => setFilters({ casterLevel })}
        />
        <Select
          labelled
          label={t.slot}
          value={query.level}
          options={SPELL_LEVELS.slice(0, highest + 1).map((level) => [level, `${level}`])}
          onChange={(level) => setFilters({ level })}
        />
        <Select
          labelled
          label={t.maxWords}
          value={query.maxWords}
          options={SPELL_LEVELS.slice(1, mostWordsFor(query.rules) + 1).map((count) => [count, t.upTo(count)])}
          onChange={(maxWords) => setFilters({ maxWords })}
        />
      </div>
      <MoreFilters query={query} />
    </>
  );
}

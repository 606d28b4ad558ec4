import { useId, useMemo, useState } from 'react';
import { readSubmissions } from '../../formats/submissions';
import { publishedName } from '../../i18n/base-name';
import { builderText } from '../../i18n/en/builder';
import { castingText } from '../../i18n/en/casting';
import { fold } from '../../i18n/fold';
import { capitalized } from '../../i18n/names';
import { noteLine } from '../../i18n/notes';
import { failureMessage } from '../../i18n/reading';
import { analyze } from '../../rules/analyze';
import type { Cast } from '../../rules/casting/cast';
import { castOf } from '../../rules/casting/cast';
import { contenderOf, counterOf, identifyDc } from '../../rules/casting/counterspell';
import { listedLevel } from '../../rules/classes';
import type { Caster } from '../../rules/design';
import { DESIGN_LIMITS } from '../../rules/design';
import type { ClassId } from '../../rules/vocabulary';
import { HIGHEST_SPELL_LEVEL, SCHOOLS, SPELL_LEVELS } from '../../rules/vocabulary';
import { useLanguage, useLanguagesFor, useNames, useText } from '../../state/language';
import { useSpellLists } from '../../state/spell-lists';
import { Field } from '../../ui/Field';
import { useFilterOptions } from '../../ui/filter-options';
import { NumberField } from '../../ui/NumberField';
import { Segments } from '../../ui/Segments';
import { Select } from '../../ui/Select';
import { BookCounters } from './BookCounters';
import { CounterVerdict } from './CounterVerdict';
import { FactList } from './Facts';

interface Props {
  cast: Cast;
  /** Whoever tries to counter. */
  foe: Caster;
}

function ByWordspell({ cast, foe }: Props) {
  const language = useLanguage();
  const t = useText(castingText).counter;
  const [text, setText] = useState('');
  const spells = useSpellLists(true);

  const languages = useLanguagesFor(text);
  const reading = text.trim()
    ? readSubmissions(text, { rules: cast.analysis.spell.design.rules, edition: foe.edition, spells, languages })
    : null;
  const read = reading?.ok ? reading.value.find(({ kind }) => kind !== 'skipped') : undefined;
  const failure = reading?.ok === false ? reading.failure : read?.kind === 'error' ? read.failure : null;
  const analysis = read?.kind === 'spell' ? analyze(read.design, foe, { spells }) : null;
  const other = analysis?.problems.every(({ code }) => code === 'no-target') ? castOf(analysis) : null;
  const fault =
    analysis && !other
      ? [t.notCastable, ...analysis.problems.slice(0, 1).map((problem) => noteLine(problem, language).text)].join(' ')
      : null;
  return (
    <>
      <Field label={t.wordspell} hint={failure ? failureMessage(failure, language) : (fault ?? undefined)}>
        {(field) => (
          <input
            {...field}
            value={text}
            placeholder={t.example}
            autoComplete="off"
            spellCheck={false}
            onChange={({ target }) => setText(target.value)}
          />
        )}
      </Field>
      <div role="status">{other && <CounterVerdict counter={counterOf(cast, contenderOf(other))} />}</div>
    </>
  );
}

function ByOrdinarySpell({ cast, foe }: Props) {
  const t = useText(castingText).counter;
  const { school: schoolLabel } = useText(builderText);
  const n = useNames();
  const listId = useId();
  const list = useSpellLists(true)?.[foe.edition];
  const byName = useMemo(
    () => new Map([...(list?.values() ?? [])].map((spell) => [fold(publishedName(spell.id)), spell])),
    [list],
  );
  const [name, setName] = useState('');
  const [own, setOwn] = useState({
    level: Math.min(cast.spellLevel, HIGHEST_SPELL_LEVEL),
    school: contenderOf(cast).schools[0] ?? SCHOOLS[0],
  });
  const published = byName.get(fold(name.trim()));
  const listed = published && (listedLevel(published.levels, foe.class) ?? listedLevel(published.levels, null));
  const { level, school } = published ? { level: listed ?? own.level, school: published.school } : own;
  const set = (change: Partial<typeof own>) => {
    setOwn({ level, school, ...change });
    if (published) setName('');
  };
  return (
    <>
      <Field label={t.published}>
        {(field) => (
          <input
            {...field}
            list={listId}
            value={name}
            autoComplete="off"
            onChange={({ target }) => setName(target.value)}
          />
        )}
      </Field>
      <datalist id={listId}>
        {[...byName.values()].map(({ id }) => (
          <option key={id} value={publishedName(id)} />
        ))}
      </datalist>
      <div className="form-grid">
        <Select
          labelled
          label={t.spellLevel}
          value={level}
          options={SPELL_LEVELS.map((level) => [level, `${level}`])}
          onChange={(level) => set({ level })}
        />
        <Select
          labelled
          label={schoolLabel}
          value={school}
          options={SCHOOLS.map((id) => [id, capitalized(n.schools[id])])}
          onChange={(school) => set({ school })}
        />
      </div>
      <div role="status">
        <CounterVerdict
          counter={counterOf(cast, { level, schools: [school], casterLevel: foe.level, id: published?.id })}
        />
      </div>
    </>
  );
}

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

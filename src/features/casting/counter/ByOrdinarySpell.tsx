import { useId, useMemo, useState } from 'react';
import { builderText } from '../../../i18n/en/builder';
import { castingText } from '../../../i18n/en/casting';
import { publishedName } from '../../../present/base-name';
import { capitalized } from '../../../present/names';
import { fold } from '../../../present/words/fold';
import type { Cast } from '../../../rules/casting/cast';
import { contenderOf, counterOf } from '../../../rules/casting/counterspell';
import { listedLevel } from '../../../rules/classes';
import type { Caster } from '../../../rules/design/design';
import { HIGHEST_SPELL_LEVEL, SCHOOLS, SPELL_LEVELS } from '../../../rules/vocabulary';
import { useNames, useText } from '../../../state/language';
import { useSpellLists } from '../../../state/spell-lists';
import { Field } from '../../../ui/kit/Field';
import { Select } from '../../../ui/kit/Select';
import { CounterVerdict } from './CounterVerdict';

/** `foe` is whoever tries to counter. */
export function ByOrdinarySpell({ cast, foe }: { cast: Cast; foe: Caster }) {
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

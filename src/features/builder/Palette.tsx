import { memo, useCallback, useMemo, useState } from 'react';
import { builderText } from '../../i18n/en/builder';
import { capitalized } from '../../i18n/names';
import type { Analysis } from '../../rules/analyze';
import { HIGHEST_SPELL_LEVEL, SCHOOLS } from '../../rules/vocabulary';
import { useHomebrew } from '../../state/homebrew-list';
import { useLanguage, useNames, useText } from '../../state/language';
import { Segments } from '../../ui/Segments';
import { ChipList } from './ChipList';
import { moveBetweenChips } from './chip-keys';
import { paletteEntries, searchEntries } from './palette-entries';
import { SearchBox } from './SearchBox';
import { useView } from './view';

const NO_FILTERS = { level: '', school: '', onlyFitting: false };
const LEVELS = Array.from({ length: HIGHEST_SPELL_LEVEL + 1 }, (_, level) => level);

const stopPeeking = () => useView.setState({ peeked: null });

export const Palette = memo(function Palette({ analysis }: { analysis: Analysis }) {
  const language = useLanguage();
  const t = useText(builderText);
  const n = useNames();
  const kind = useView((view) => view.kind);
  const [query, setQuery] = useState('');
  const [{ level, school, onlyFitting }, setFilters] = useState(NO_FILTERS);
  const filter = (change: Partial<typeof NO_FILTERS>) => setFilters((filters) => ({ ...filters, ...change }));
  const showAll = useCallback(() => {
    setQuery('');
    setFilters(NO_FILTERS);
    useView.setState({ kind: 'all' });
  }, []);

  const { ruleset, design } = analysis.spell;
  const { class: classId, edition } = analysis.caster;
  const homebrew = useHomebrew(({ entries }) => entries);
  const all = useMemo(
    () => paletteEntries(ruleset, { class: classId, edition }, homebrew, language),
    [ruleset, classId, edition, homebrew, language],
  );
  // Only effect words have a level and a school.
  const listsEffects = kind === 'all' || kind === 'effect';
  const entries = useMemo(
    () =>
      searchEntries(all, query).filter(
        (entry) =>
          (kind === 'all' || entry.word.kind === kind) &&
          (!listsEffects || ((!level || entry.level === Number(level)) && (!school || entry.glyph.school === school))),
      ),
    [all, query, kind, listsEffects, level, school],
  );
  const browsing = !query.trim();

  return (
    <section
      aria-label={t.panes.words}
      className="palette"
      onPointerLeave={stopPeeking}
      onBlur={({ relatedTarget }) => relatedTarget?.matches('.chip') || stopPeeking()}
      onKeyDown={moveBetweenChips}
    >
      <div className="palette-search">
        <SearchBox query={query} rules={design.rules} bestMatch={entries[0]} onQuery={setQuery} />
      </div>
      <div className="palette-filters">
        <Segments
          label={t.kindFilter}
          value={kind}
          onChange={(kind) => useView.setState({ kind })}
          options={[
            ['all', t.all],
            ['target', t.kinds.target],
            ['effect', t.kinds.effect],
            ['feat', t.kinds.feat],
          ]}
        />
        <div className="flex gap-2">
          <select
            className="field disabled:opacity-45"
            aria-label={t.wordLevel}
            disabled={!listsEffects}
            value={level}
            onChange={({ target }) => filter({ level: target.value })}
          >
            <option value="">{t.anyLevel}</option>
            {LEVELS.map((level) => (
              <option key={level} value={level}>
                {t.levelOption(level)}
              </option>
            ))}
          </select>
          <select
            className="field disabled:opacity-45"
            aria-label={t.school}
            disabled={!listsEffects}
            value={school}
            onChange={({ target }) => filter({ school: target.value })}
          >
            <option value="">{t.anySchool}</option>
            {SCHOOLS.filter((id) => all.some((entry) => entry.glyph.school === id)).map((id) => (
              <option key={id} value={id}>
                {capitalized(n.schools[id])}
              </option>
            ))}
          </select>
          <label className="check flex-none px-1 font-semibold">
            <input
              type="checkbox"
              checked={onlyFitting}
              onChange={({ target }) => filter({ onlyFitting: target.checked })}
            />
            {t.fits}
          </label>
        </div>
      </div>
      <div key={`${query} ${kind} ${level} ${school}`} className="palette-list" data-kind={kind}>
        <ChipList
          entries={entries}
          analysis={analysis}
          grouped={browsing}
          onlyFitting={onlyFitting}
          onShowAll={showAll}
        />
      </div>
    </section>
  );
});

import { FlaskConical } from 'lucide-react';
import { memo, useCallback, useMemo, useState } from 'react';
import { builderText } from '../../../i18n/en/builder';
import type { Analysis } from '../../../rules/analysis/analyze';
import { isKnown } from '../../../rules/character/known-words';
import { useHomebrew } from '../../../state/homebrew-list';
import { useKnownWords } from '../../../state/known-words';
import { useLanguage, useLanguagesFor, useText } from '../../../state/language';
import { openPanel } from '../../../state/panel';
import { Segments } from '../../../ui/kit/Segments';
import { Select } from '../../../ui/kit/Select';
import { useFilterOptions } from '../../../ui/spell/fields/filter-options';
import { useView } from '../view';
import { ChipList } from './ChipList';
import { moveBetweenChips } from './chip-keys';
import { paletteEntries, searchEntries } from './palette-entries';
import { SearchBox } from './SearchBox';

const NO_FILTERS = { level: '', school: '', onlyFitting: false, onlyKnown: false };

const stopPeeking = () => useView.setState({ peeked: null });

export const Palette = memo(function Palette({ analysis }: { analysis: Analysis }) {
  const language = useLanguage();
  const t = useText(builderText);
  const options = useFilterOptions();
  // Meta words are listed with metamagic.
  const kind = useView(({ kind }) => (kind === 'meta' ? 'feat' : kind));
  const known = useKnownWords(({ known }) => known);
  const [query, setQuery] = useState('');
  const [{ level, school, onlyFitting, onlyKnown }, setFilters] = useState(NO_FILTERS);
  const languages = useLanguagesFor(query);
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
      searchEntries(all, query, languages).filter(
        (entry) =>
          (kind === 'all' || kind === (entry.word.kind === 'meta' ? 'feat' : entry.word.kind)) &&
          (!onlyKnown || !known || isKnown(entry.word, known.words)) &&
          (!listsEffects || ((!level || entry.level === Number(level)) && (!school || entry.glyph.school === school))),
      ),
    [all, query, languages, kind, listsEffects, level, school, onlyKnown, known],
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
          {listsEffects && (
            <>
              <Select
                label={t.wordLevel}
                value={level}
                options={options.levels}
                onChange={(level) => filter({ level })}
              />
              <Select
                label={t.school}
                value={school}
                options={options.schools}
                onChange={(school) => filter({ school })}
              />
            </>
          )}
          <label className="check flex-none px-1 font-semibold">
            <input
              type="checkbox"
              checked={onlyFitting}
              onChange={({ target }) => filter({ onlyFitting: target.checked })}
            />
            {t.fits}
          </label>
        </div>
        {known && (
          <label className="check -my-1 px-1 text-[0.9375rem]">
            <input
              type="checkbox"
              checked={onlyKnown}
              onChange={({ target }) => filter({ onlyKnown: target.checked })}
            />
            {t.knownOnly(known.book)}
          </label>
        )}
      </div>
      <div key={`${query} ${kind} ${level} ${school}`} className="palette-list" data-kind={kind}>
        <ChipList
          entries={entries}
          analysis={analysis}
          grouped={browsing}
          onlyFitting={onlyFitting}
          onShowAll={showAll}
        />
        <button type="button" className="btn btn-quiet mt-2 w-full" onClick={() => openPanel({ name: 'homebrew' })}>
          <FlaskConical />
          {t.editHomebrew}
        </button>
      </div>
    </section>
  );
});

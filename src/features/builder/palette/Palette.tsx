import { FlaskConical } from 'lucide-react';
import { memo, useCallback, useMemo } from 'react';
import { builderText } from '../../../i18n/en/builder';
import { searchEntries } from '../../../present/words/search-entries';
import type { Analysis } from '../../../rules/model';
import { useLanguage, useLanguagesFor, useText } from '../../../state/language';
import { useKept, useKeptScroll } from '../../../state/tab/kept';
import { openPanel } from '../../../state/tab/panel';
import { useTypedText } from '../../../state/tab/typed-text';
import { Segments } from '../../../ui/kit/Segments';
import { Select } from '../../../ui/kit/Select';
import { useFilterOptions } from '../../../ui/spell/fields/filter-options';
import { peekAt, SEARCH_ID, showKind, useView } from '../view';
import { ChipList } from './ChipList';
import { moveBetweenChips } from './chip-keys';
import { chipState } from './chip-state';
import { paletteEntries } from './palette-entries';
import { SearchBox } from './SearchBox';

const NO_FILTERS = { level: '', school: '', onlyFitting: false, onlyCastable: false };

const stopPeeking = () => peekAt(null);

export const Palette = memo(function Palette({ analysis }: { analysis: Analysis }) {
  const language = useLanguage();
  const t = useText(builderText);
  const options = useFilterOptions();
  // Meta words are listed with metamagic.
  const kind = useView(({ kind }) => (kind === 'meta' ? 'feat' : kind));

  const [query, setQuery] = useTypedText(SEARCH_ID);
  const [filters, setFilters] = useKept('palette filters', NO_FILTERS);
  const { level, school, onlyFitting, onlyCastable } = filters;
  const languages = useLanguagesFor(query);
  const filter = (change: Partial<typeof NO_FILTERS>) => setFilters({ ...filters, ...change });
  const showAll = useCallback(() => {
    setQuery('');
    setFilters(NO_FILTERS);
    showKind('all');
  }, [setQuery, setFilters]);

  const { ruleset } = analysis.spell;
  const { class: classId, edition } = analysis.caster;
  const { homebrew } = analysis.viewpoint.campaign;
  const keepsToHers = onlyCastable && classId !== null;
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
          (!listsEffects || ((!level || entry.level === Number(level)) && (!school || entry.glyph.school === school))),
      ),
    [all, query, languages, kind, listsEffects, level, school],
  );
  const chips = useMemo(
    () =>
      entries
        .map((entry) => ({ entry, ...chipState(analysis, entry.word, language) }))
        .filter(({ misfit, lacking }) => (misfit ? !onlyFitting && !keepsToHers : !lacking || !keepsToHers)),
    [entries, analysis, language, onlyFitting, keepsToHers],
  );
  const browsing = !query.trim();
  const listed = `${query} ${kind} ${level} ${school}`;
  const keepScroll = useKeptScroll('palette');
  const keepListScroll = useKeptScroll(`palette ${listed}`);

  return (
    <section
      ref={keepScroll}
      aria-label={t.panes.words}
      className="palette"
      onPointerLeave={stopPeeking}
      onBlur={({ relatedTarget }) => relatedTarget?.matches('.chip') || stopPeeking()}
      onKeyDown={moveBetweenChips}
    >
      <div className="palette-search">
        <SearchBox analysis={analysis} bestMatch={chips[0]?.entry} />
      </div>
      <div className="palette-filters">
        <Segments
          label={t.kindFilter}
          value={kind}
          onChange={(kind) => showKind(kind)}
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
        {classId && (
          <label className="check -my-1 px-1 text-[0.9375rem]">
            <input
              type="checkbox"
              checked={onlyCastable}
              onChange={({ target }) => filter({ onlyCastable: target.checked })}
            />
            {t.castableOnly}
          </label>
        )}
      </div>
      <div key={listed} ref={keepListScroll} className="palette-list" data-kind={kind}>
        <ChipList chips={chips} grouped={browsing} onShowAll={showAll} />
        <button type="button" className="btn btn-quiet mt-2 w-full" onClick={() => openPanel({ name: 'homebrew' })}>
          <FlaskConical />
          {t.editHomebrew}
        </button>
      </div>
    </section>
  );
});

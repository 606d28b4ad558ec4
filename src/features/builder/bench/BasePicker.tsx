import { useMemo, useState } from 'react';
import { VList } from 'virtua';
import { baseText } from '../../../i18n/en/bases';
import { ENGLISH } from '../../../i18n/en/language';
import { readerFirst } from '../../../i18n/languages';
import { capitalized } from '../../../present/names';
import { searchEntries } from '../../../present/words/search-entries';
import type { SpellEntry } from '../../../present/words/spell-entry';
import { spellEntry } from '../../../present/words/spell-entry';
import { customLines } from '../../../rules/bases/custom-lines';
import type { Analysis } from '../../../rules/model';
import { EDITIONS } from '../../../rules/vocabulary';
import { useLanguage, useNames, useText } from '../../../state/language';
import { useSpellLists } from '../../../state/spell-lists';
import { editDraft } from '../../../state/tab/draft';
import { openPanel } from '../../../state/tab/panel';
import { isComposing } from '../../../ui/browser/composing';
import { Dialog } from '../../../ui/kit/Dialog';
import { Segments } from '../../../ui/kit/Segments';
import { Select } from '../../../ui/kit/Select';
import { useFilterOptions } from '../../../ui/spell/fields/filter-options';
import { Glyph } from '../../../ui/spell/Glyph';
import { chipState } from '../palette/chip-state';

/** Every spell of the chosen edition, after the user's own, each with what it would do as the base. */
export default function BasePicker({ analysis, onClose }: { analysis: Analysis; onClose(): void }) {
  const language = useLanguage();
  const t = useText(baseText).picker;
  const { levels } = useFilterOptions();
  const n = useNames();
  const spells = useSpellLists(true);
  const { homebrew } = analysis.viewpoint.campaign;
  const { caster } = analysis;
  const [edition, setEdition] = useState(caster.edition);
  const [query, setQuery] = useState('');
  const [level, setLevel] = useState('');

  const all = useMemo(() => {
    const own = homebrew.flatMap((entry) =>
      entry.kind === 'base' ? [[{ custom: entry.base }, customLines(entry.base)] as const] : [],
    );
    const published = [...(spells?.[edition].values() ?? [])].map(
      (lines) => [{ spell: lines.id, edition }, lines] as const,
    );
    return [...own, ...published].map(([base, lines]) => spellEntry(base, lines, caster.class, language));
  }, [spells, homebrew, edition, caster.class, language]);
  const entries = searchEntries(all, query, readerFirst(language, [ENGLISH])).filter(
    (entry) => !level || entry.level === Number(level),
  );
  const withLists = { ...analysis, viewpoint: { ...analysis.viewpoint, spells } };

  function pick({ word }: SpellEntry) {
    editDraft({ code: 'add', word });
    onClose();
  }

  return (
    <Dialog title={t.title} onClose={onClose} width="40rem">
      <div className="grid grid-cols-1 gap-2">
        <input
          type="search"
          className="field"
          data-autofocus
          aria-label={t.search}
          placeholder={t.search}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || isComposing(event.nativeEvent) || !query.trim() || !entries[0]) return;
            // The focus returns to the button that opened the picker, which this Enter must not press.
            event.preventDefault();
            pick(entries[0]);
          }}
        />
        <div className="flex gap-2">
          <Segments
            className="flex-none"
            label={t.edition}
            value={edition}
            options={EDITIONS.map((id) => [id, n.editions[id]])}
            onChange={setEdition}
          />
          <Select label={t.level} value={level} options={levels} onChange={setLevel} />
        </div>
        <VList key={`${query} ${level} ${edition}`} data={entries} style={{ height: 'min(48dvh, 28rem)' }}>
          {(entry) => {
            const { preview, misfit } = chipState(withLists, entry.word, language);
            return (
              <button
                key={entry.word.id}
                type="button"
                className="chip palette-chip w-full"
                data-misfit={misfit ? '' : undefined}
                onClick={() => pick(entry)}
              >
                <Glyph kind="effect" look={entry.glyph} />
                <b data-name>{entry.name}</b> <span data-preview>{preview}</span>{' '}
                <span data-gist className="truncate">
                  {capitalized(entry.gist)}
                </span>
              </button>
            );
          }}
        </VList>
        <div className="flex items-center justify-between gap-3 border-t border-line pt-3">
          <p role="status" className="text-sm text-muted">
            {t.count(entries.length)}
          </p>
          <button
            type="button"
            className="btn"
            onClick={() => {
              onClose();
              openPanel({ name: 'homebrew', create: 'base' });
            }}
          >
            {t.defineOwn}
          </button>
        </div>
      </div>
    </Dialog>
  );
}

import { useMemo, useState } from 'react';
import { VList } from 'virtua';
import { baseText } from '../../../i18n/en/bases';
import { cardText } from '../../../i18n/en/card';
import { quantityText } from '../../../i18n/en/quantities';
import { ENGLISH, type Language } from '../../../i18n/language';
import { readerFirst } from '../../../i18n/languages';
import { capitalized } from '../../../present/names';
import { plainLine } from '../../../present/stat-line';
import { fold } from '../../../present/words/fold';
import { customLines } from '../../../rules/bases/custom-lines';
import { listedLevel } from '../../../rules/classes';
import type { NewWord } from '../../../rules/design/edits';
import { baseId } from '../../../rules/design/homebrew';
import type { Analysis } from '../../../rules/model';
import { EDITIONS } from '../../../rules/vocabulary';
import type { Range } from '../../../rules/words/targets';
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
import { type PaletteEntry, searchEntries } from '../palette/palette-entries';

function rangeName(range: Range, language: Language): string {
  const t = language.text(cardText);
  if (typeof range === 'object') return plainLine(range.line, language);
  if (typeof range === 'number') return language.text(quantityText).withUnit(`${range}`, 'feet');
  return range === 'personal' || range === 'touch' ? t[range] : t.bands[range];
}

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
    return [...own, ...published].map(([base, { levels, school, descriptors = [], range, aim }]): PaletteEntry => {
      const word: NewWord = { kind: 'effect', id: baseId(base), base };
      const level = listedLevel(levels, caster.class);
      const name = n.word(word);
      const aimed = aim ? plainLine(aim.line, language) : '';
      const labels = [n.schools[school], ...descriptors.map((id) => n.descriptors[id])];
      return {
        word,
        name,
        level,
        group: '',
        gist: [n.schools[school], range === undefined ? '' : rangeName(range, language), aimed]
          .filter(Boolean)
          .join(' · '),
        glyph: { text: `${level ?? '–'}`, school },
        searchable: [
          fold([...labels, ...(('spell' in base && language.spellNames?.of(base.spell)) || [])].join(' ')),
          fold(aimed),
        ],
      };
    });
  }, [spells, homebrew, edition, caster.class, n, language]);
  const entries = searchEntries(all, query, readerFirst(language, [ENGLISH])).filter(
    (entry) => !level || entry.level === Number(level),
  );
  const withLists = { ...analysis, viewpoint: { ...analysis.viewpoint, spells } };

  function pick({ word }: PaletteEntry) {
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

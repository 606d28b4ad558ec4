import { useDeferredValue, useMemo, useState } from 'react';
import type { BookHead } from '../../formats/files/book';
import { builderText } from '../../i18n/en/builder';
import { libraryText } from '../../i18n/en/library';
import { useJudging } from '../../state/judging';
import { useLanguage, useLanguagesFor, useText } from '../../state/language';
import { needsSpellLists } from '../../state/spell-lists';
import type { WithId } from '../../state/storage/collection';
import { useStored } from '../../state/storage/database';
import { ListScreen } from '../../ui/kit/ListScreen';
import { StoreNotices } from '../../ui/kit/StoreNotices';
import { BookBar } from './BookBar';
import { BookFilters } from './BookFilters';
import { BookFoot } from './BookFoot';
import type { SORTS } from './book-rows';
import { filterRows, rowMaker, sortRows, WHOLE_BOOK } from './book-rows';
import { PickedBar } from './PickedBar';
import { SpellDetail } from './SpellDetail';
import { SpellRow } from './SpellRow';

interface Props {
  book: WithId<BookHead>;
  books: WithId<BookHead>[];
  onDialog(dialog: 'new' | 'edit' | 'import'): void;
}

export function OpenBook({ book, books, onDialog }: Props) {
  const language = useLanguage();
  const t = useText(libraryText);
  const { levelOption } = useText(builderText);
  const stored = useStored('spells');
  const spells = useMemo(() => stored.filter((spell) => spell.book === book.id), [stored, book.id]);
  const context = useJudging(useMemo(() => spells.some(({ design }) => needsSpellLists(design)), [spells]));
  const [view, setView] = useState(WHOLE_BOOK);
  const [sort, setSort] = useState<(typeof SORTS)[number]>('level');
  const [chosen, setChosen] = useState<{ id: string; opened: boolean } | null>(null);
  const [pickedIds, setPickedIds] = useState<ReadonlySet<string>>(new Set());

  const rowOf = useMemo(() => rowMaker(book.caster, context, language), [book.caster, context, language]);
  const sorted = useMemo(() => sortRows(spells.map(rowOf), sort, language), [spells, rowOf, sort, language]);
  const languages = useLanguagesFor(view.query);
  const rows = useMemo(() => filterRows(sorted, view, languages), [sorted, view, languages]);
  const picked = useMemo(() => sorted.filter(({ id }) => pickedIds.has(id)), [sorted, pickedIds]);
  const tags = useMemo(() => [...new Set(spells.flatMap(({ tags }) => tags))].sort(), [spells]);

  const found = chosen ? rows.findIndex(({ id }) => id === chosen.id) : -1;
  const current = Math.max(0, found);
  // The list answers a keystroke first, and the card follows.
  const shown = useDeferredValue(rows[current]);

  function togglePicked(id: string) {
    const ids = new Set(pickedIds);
    if (!ids.delete(id)) ids.add(id);
    setPickedIds(ids);
  }

  return (
    <ListScreen
      head={
        <>
          <BookBar book={book} books={books} spells={spells} onDialog={onDialog} />
          <StoreNotices />
          {spells.length > 0 && (
            <BookFilters view={view} onView={setView} sort={sort} onSort={setSort} tags={tags} found={rows.length} />
          )}
        </>
      }
      items={rows}
      current={current}
      onCurrent={(index) => setChosen({ id: rows[index]?.id ?? '', opened: false })}
      opened={Boolean(chosen?.opened) && shown?.id === chosen?.id}
      onClose={() => setChosen(chosen && { ...chosen, opened: false })}
      detail={shown ? { title: t.spell, content: <SpellDetail row={shown} book={book} /> } : null}
      foot={
        <>
          {rows.length === 0 && (
            <div className="empty-state">
              <p className="text-muted">{spells.length ? t.noMatch : t.emptyBook}</p>
              {spells.length > 0 && (
                <button type="button" className="btn" onClick={() => setView(WHOLE_BOOK)}>
                  {t.showAll}
                </button>
              )}
            </div>
          )}
          <BookFoot />
          {picked.length > 0 && <PickedBar book={book} picked={picked} onClear={() => setPickedIds(new Set())} />}
        </>
      }
    >
      {(row, index) => (
        <>
          {sort === 'level' && row.level !== rows[index - 1]?.level && (
            <h2 className="eyebrow border-b border-line px-2 pt-4 pb-1">
              {row.level === null ? t.noLevel : levelOption(row.level)}
            </h2>
          )}
          <SpellRow
            row={row}
            current={index === current}
            picked={pickedIds.has(row.id)}
            onOpen={() => setChosen({ id: row.id, opened: true })}
            onPick={() => togglePicked(row.id)}
          />
        </>
      )}
    </ListScreen>
  );
}

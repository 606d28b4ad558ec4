import type { LucideIcon } from 'lucide-react';
import { FileUp, Pencil, Plus, Share2 } from 'lucide-react';
import type { BookHead, BookSpell } from '../../formats/files/book';
import { libraryText } from '../../i18n/en/library';
import { shellText } from '../../i18n/en/shell';
import { casterLine } from '../../present/titles';
import { useLanguage, useText } from '../../state/language';
import { openPanel } from '../../state/panel';
import { useSettings } from '../../state/settings';
import type { WithId } from '../../state/storage/collection';
import { Select } from '../../ui/kit/Select';

interface Props {
  book: WithId<BookHead>;
  books: WithId<BookHead>[];
  spells: BookSpell[];
  onDialog(dialog: 'new' | 'edit' | 'import'): void;
}

/** The open book's name and character, and what can be done with it as a whole. */
export function BookBar({ book, books, spells, onDialog }: Props) {
  const language = useLanguage();
  const t = useText(libraryText);
  const { actions } = useText(shellText);
  const button = (label: string, Icon: LucideIcon, onClick: () => void) => (
    <button type="button" className="btn" aria-haspopup="dialog" onClick={onClick}>
      <Icon className="max-sm:hidden" />
      {label}
    </button>
  );
  return (
    <>
      <div>
        <h1 className={books.length > 1 ? 'sr-only' : 'page-title max-md:text-2xl'}>{book.name || t.unnamed}</h1>
        {books.length > 1 && (
          <Select
            className="w-auto max-w-full border-transparent bg-transparent pl-0 font-serif text-2xl font-semibold md:text-3xl"
            label={t.book}
            value={book.id}
            options={books.map(({ id, name }) => [id, name || t.unnamed])}
            onChange={(book) => useSettings.setState({ book })}
          />
        )}
        <p className="text-muted">
          {casterLine(book.caster, language)} · {t.spells(spells.length)}
        </p>
      </div>
      <div className="actions sm:*:flex-none sm:*:px-3">
        {button(t.editBook, Pencil, () => onDialog('edit'))}
        {button(t.newBook, Plus, () => onDialog('new'))}
        {button(t.import, FileUp, () => onDialog('import'))}
        {button(actions.export, Share2, () => openPanel({ name: 'export-book', book: { ...book, spells } }))}
      </div>
    </>
  );
}

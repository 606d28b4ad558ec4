import { BookOpen, FileUp, Plus } from 'lucide-react';
import { lazy, useState } from 'react';
import { libraryText } from '../../i18n/en/library';
import { useBooks } from '../../state/books';
import { useText } from '../../state/language';
import { Later } from '../../ui/kit/Later';
import { StoreNotices } from '../../ui/kit/StoreNotices';
import { BookFoot } from './BookFoot';
import { OpenBook } from './OpenBook';

export default function Spellbook() {
  const t = useText(libraryText);
  const { books, open } = useBooks();
  const [dialog, setDialog] = useState<'new' | 'edit' | 'import' | null>(null);
  const close = () => setDialog(null);
  return (
    <>
      {open ? (
        <OpenBook key={open.id} book={open} books={books} onDialog={setDialog} />
      ) : (
        <div className="page grid max-w-xl grid-cols-1 gap-3">
          <StoreNotices />
          <div className="empty-state">
            <BookOpen />
            <h1>{t.welcome}</h1>
            <p className="text-muted">{t.welcomeLine}</p>
            <div className="flex gap-2">
              <button type="button" className="btn btn-primary" onClick={() => setDialog('new')}>
                <Plus />
                {t.newBook}
              </button>
              <button type="button" className="btn" onClick={() => setDialog('import')}>
                <FileUp />
                {t.import}
              </button>
            </div>
          </div>
          <BookFoot />
        </div>
      )}
      <Later>{dialog === 'import' && <ImportDialog onClose={close} />}</Later>
      <Later>
        {(dialog === 'new' || dialog === 'edit') && (
          <BookDialog book={dialog === 'edit' ? open : undefined} onClose={close} />
        )}
      </Later>
    </>
  );
}

const BookDialog = lazy(() => import('./BookDialog'));
const ImportDialog = lazy(() => import('./import/ImportDialog'));

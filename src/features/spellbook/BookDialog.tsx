import { zodResolver } from '@hookform/resolvers/zod';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import * as z from 'zod/mini';
import type { BookHead } from '../../formats/files/book';
import { casterSchema } from '../../formats/schema/design';
import { text } from '../../formats/schema/parts';
import { libraryText } from '../../i18n/en/library';
import { shellText } from '../../i18n/en/shell';
import { DESIGN_LIMITS } from '../../rules/design/design';
import { ALL_WORDS } from '../../rules/words/all-words';
import { removeBook, saveBook } from '../../state/books';
import { useLanguage, useText } from '../../state/language';
import { useSettings } from '../../state/settings';
import type { WithId } from '../../state/storage/collection';
import { Dialog } from '../../ui/kit/Dialog';
import { Field } from '../../ui/kit/Field';
import { CasterFields } from '../../ui/spell/fields/CasterFields';
import { WordListEditor } from '../../ui/spell/fields/WordListEditor';
import { offerUndo } from './undoable';

const nameSchema = z.object({ name: text(DESIGN_LIMITS.name).check(z.trim(), z.minLength(1)) });

export default function BookDialog({ book, onClose }: { book?: WithId<BookHead>; onClose(): void }) {
  const language = useLanguage();
  const t = useText(libraryText);
  const shell = useText(shellText);
  const naming = useForm({ resolver: zodResolver(nameSchema), defaultValues: { name: book?.name ?? '' } });
  const casting = useForm({
    resolver: zodResolver(casterSchema),
    defaultValues: (book ?? useSettings.getState()).caster,
  });

  const [known, setKnown] = useState(book?.known ?? []);
  const save = naming.handleSubmit(({ name }) =>
    casting.handleSubmit(async (caster) => {
      if (await saveBook({ ...book, name, caster, known: known.length ? known : undefined })) onClose();
    })(),
  );

  async function remove({ id, name }: WithId<BookHead>) {
    const removed = await removeBook(id);
    onClose();
    offerUndo(removed, t.bookDeleted(name || t.unnamed), language);
  }

  return (
    <Dialog title={book ? t.editBook : t.newBook} onClose={onClose}>
      <form className="grid grid-cols-1 gap-4" noValidate onSubmit={save}>
        <Field label={t.bookName} error={naming.formState.errors.name && t.nameNeeded(DESIGN_LIMITS.name)}>
          {(field) => <input {...field} {...naming.register('name')} data-autofocus autoComplete="off" />}
        </Field>
        <CasterFields form={casting} />
        <details open={Boolean(book?.known?.length)}>
          <summary className="py-2.5 text-sm font-semibold">{t.known.title}</summary>
          <p className="mb-2 text-sm text-muted">{t.known.hint}</p>
          <WordListEditor words={known} onChange={setKnown} offered={ALL_WORDS} labels={t.known} />
        </details>
        <div className="flex gap-2">
          {book && (
            <button type="button" className="btn btn-quiet" onClick={() => remove(book)}>
              <Trash2 />
              {t.deleteBook}
            </button>
          )}
          <button type="submit" className="btn btn-primary ml-auto">
            {shell.actions.save}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import * as z from 'zod/mini';
import { BOOK_LIMITS } from '../../formats/limits';
import { text } from '../../formats/schema/parts';
import { readTags, tagsFit } from '../../formats/schema/tags';
import type { Draft } from '../../formats/slot-formats';
import { formText } from '../../i18n/en/forms';
import { libraryText } from '../../i18n/en/library';
import { shellText } from '../../i18n/en/shell';
import { casterLine, titleOf, wordsTitle } from '../../present/titles';
import { DESIGN_LIMITS } from '../../rules/design/design';
import { putBack, saveSpell, useBooks } from '../../state/books';
import { useDraft } from '../../state/draft';
import { useLanguage, useText } from '../../state/language';
import type { SpellInHand } from '../../state/panel';
import { goTo } from '../../state/route';
import { useStored } from '../../state/storage/database';
import { showToast } from '../../state/toast';
import { Callout } from '../../ui/kit/Callout';
import { Dialog } from '../../ui/kit/Dialog';
import { Field } from '../../ui/kit/Field';
import { StoreNotices } from '../../ui/kit/StoreNotices';

const line = text(DESIGN_LIMITS.name).check(z.trim());
const schema = z.object({
  book: z.string(),
  bookName: line,
  name: line,
  tags: z.string().check(z.refine((tags) => tagsFit(readTags(tags)))),
});

interface Props {
  spell: SpellInHand & Pick<Draft, 'source'>;
  onClose(): void;
}

export default function SaveDialog({ spell: { design, caster, source }, onClose }: Props) {
  const language = useLanguage();
  const t = useText(libraryText);
  const forms = useText(formText);
  const shell = useText(shellText);
  const { books, open } = useBooks();
  const original = useStored('spells').find(({ id }) => source?.of === 'spell' && id === source.id);
  const { register, handleSubmit, watch, formState } = useForm({
    resolver: zodResolver(schema),
    defaultValues: {
      book: original?.book ?? open?.id ?? '',
      bookName: books.length ? '' : t.firstBook,
      name: design.name ?? '',
      tags: original?.tags.join(', ') ?? '',
    },
  });
  const { errors, isSubmitting } = formState;
  const tooLong = (field: 'name' | 'bookName') =>
    errors[field] && forms.tooLong(DESIGN_LIMITS.name, watch(field).length);

  const save = (replaces?: Draft['source']) =>
    handleSubmit(async (values) => {
      const book = books.find(({ id }) => id === values.book) ?? { name: values.bookName || t.unnamed, caster };
      const named = { ...design, name: values.name || undefined };
      const changed = Date.now();
      const outcome = (await saveSpell({ design: named, tags: readTags(values.tags), book, replaces }, changed))
        ?.result;
      if (!outcome) return;
      const text = t.saved[outcome.code](book.name || t.unnamed);
      if (outcome.code === 'full') return showToast({ text, tone: 'bad' });
      // The draft goes on editing the spell that it was opened from. A new spell's draft is free to become the next one.
      if (useDraft.getState().design === design && source?.of === 'spell')
        useDraft.setState({ design: named, source: outcome.code === 'updated' ? { ...source, changed } : undefined });
      onClose();
      const action =
        outcome.code === 'updated'
          ? { label: shell.undo, run: () => putBack({ books: [], spells: [outcome.before] }) }
          : { label: t.openBook, run: () => goTo('spellbook') };
      showToast({ text, action });
    });

  return (
    <Dialog title={t.saveTitle} onClose={onClose}>
      <form className="grid grid-cols-1 gap-3" onSubmit={save(original && source)}>
        <StoreNotices />
        {original && <Callout tone="accent">{t.editing(titleOf(original.design, language))}</Callout>}
        <Field label={forms.name} error={tooLong('name')}>
          {(field) => (
            <input
              {...field}
              {...register('name')}
              data-autofocus
              autoComplete="off"
              placeholder={wordsTitle(design, language)}
            />
          )}
        </Field>
        {books.length > 0 && (
          <Field label={t.book}>
            {(field) => (
              <select {...field} {...register('book')}>
                {books.map(({ id, name, caster }) => (
                  <option key={id} value={id}>
                    {name || t.unnamed} · {casterLine(caster, language)}
                  </option>
                ))}
                <option value="">{t.newBook}</option>
              </select>
            )}
          </Field>
        )}
        {!watch('book') && (
          <Field label={t.bookName} hint={casterLine(caster, language)} error={tooLong('bookName')}>
            {(field) => <input {...field} {...register('bookName')} autoComplete="off" />}
          </Field>
        )}
        <Field label={t.tags} hint={t.tagsHint} error={errors.tags && t.tagsTooMany(BOOK_LIMITS.tags, BOOK_LIMITS.tag)}>
          {(field) => <input {...field} {...register('tags')} autoComplete="off" />}
        </Field>
        <div className="flex flex-row-reverse flex-wrap gap-2">
          <button type="submit" className="btn btn-primary" disabled={isSubmitting}>
            {original ? t.update : shell.actions.save}
          </button>
          {original && (
            <button type="button" className="btn" disabled={isSubmitting} onClick={save()}>
              {t.saveNew}
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}

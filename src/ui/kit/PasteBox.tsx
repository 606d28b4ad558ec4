import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { INPUT_LIMITS, pastLimit } from '../../formats/limits';
import { libraryText } from '../../i18n/en/library';
import { failureMessage } from '../../present/reading';
import { useLanguage, useText } from '../../state/language';
import { Field } from './Field';

interface Props {
  label: string;
  placeholder: string;
  action: string;
  /** Answers with why the text was refused, or with null once it is taken. */
  onText(text: string): Promise<string | null>;
  children?: ReactNode;
}

/** Takes a paste or a file. Text that is refused stays where it is. */
export function PasteBox({ label, placeholder, action, onText, children }: Props) {
  const language = useLanguage();
  const t = useText(libraryText);
  const { register, handleSubmit, reset, setError, clearErrors, formState } = useForm({ defaultValues: { text: '' } });
  const refuse = (message: string) => setError('text', { message });

  const submit = handleSubmit(async ({ text }) => {
    const refusal = await onText(text);
    if (refusal) refuse(refusal);
    else reset();
  });

  async function open(file: File | undefined) {
    if (!file) return;
    const refusal =
      file.size > INPUT_LIMITS.input ? failureMessage(pastLimit('input'), language) : await onText(await file.text());
    if (refusal) refuse(refusal);
    else clearErrors();
  }

  return (
    <form className="grid grid-cols-1 gap-2" onSubmit={submit}>
      <Field label={label} error={formState.errors.text?.message}>
        {(field) => (
          <textarea
            {...field}
            {...register('text')}
            data-autofocus
            rows={5}
            spellCheck={false}
            placeholder={placeholder}
            onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && submit()}
            onPaste={(event) => {
              // A text area would take many seconds to lay this much out.
              if (event.clipboardData.getData('text').length <= INPUT_LIMITS.input) return;
              event.preventDefault();
              refuse(failureMessage(pastLimit('input'), language));
            }}
            onDrop={(event) => {
              if (event.dataTransfer.files.length > 0) event.preventDefault();
              open(event.dataTransfer.files[0]);
            }}
          />
        )}
      </Field>
      {children}
      <div className="flex flex-wrap gap-2">
        <button type="submit" className="btn btn-primary" disabled={formState.isSubmitting}>
          {action}
        </button>
        <label className="btn cursor-pointer outline-accent has-focus-visible:outline-2">
          <FileUp />
          {t.openFile}
          <input
            type="file"
            className="sr-only"
            onChange={async ({ target }) => {
              await open(target.files?.[0]);
              target.value = '';
            }}
          />
        </label>
      </div>
    </form>
  );
}

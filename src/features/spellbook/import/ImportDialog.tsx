import { useState } from 'react';
import type { Incoming } from '../../../formats/files/import';
import { readImport } from '../../../formats/files/import';
import { libraryText } from '../../../i18n/en/library';
import { failureMessage } from '../../../present/reading';
import { useDraft } from '../../../state/draft';
import { useLanguage, useText } from '../../../state/language';
import { readingOptions } from '../../../state/reading-options';
import { Dialog } from '../../../ui/kit/Dialog';
import { PasteBox } from '../../../ui/kit/PasteBox';
import { RulesSelect } from '../../../ui/spell/fields/RulesSelect';
import { ImportPreview } from './ImportPreview';

export default function ImportDialog({ onClose }: { onClose(): void }) {
  const language = useLanguage();
  const t = useText(libraryText);
  const [incoming, setIncoming] = useState<Incoming | null>(null);

  const [rules, setRules] = useState(useDraft.getState().design.rules);

  async function preview(text: string) {
    const reading = readImport(text, await readingOptions(text, rules));
    if (!reading.ok) return failureMessage(reading.failure, language);
    const { books, extras, leftOut } = reading.value;
    if (books.length === 0 && !extras)
      return failureMessage(leftOut.find((line) => line.kind === 'error')?.failure ?? { code: 'empty' }, language);
    setIncoming(reading.value);
    return null;
  }

  return (
    <Dialog title={t.import} onClose={onClose} width="36rem">
      {incoming ? (
        <ImportPreview incoming={incoming} onDone={onClose} />
      ) : (
        <PasteBox label={t.importLabel} placeholder={t.importPlaceholder} action={t.preview} onText={preview}>
          <RulesSelect value={rules} onChange={setRules} />
        </PasteBox>
      )}
    </Dialog>
  );
}

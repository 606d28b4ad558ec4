import { useEffect, useEffectEvent, useState } from 'react';
import type { Incoming } from '../../formats/files/import';
import { readImport } from '../../formats/files/import';
import { libraryText } from '../../i18n/en/library';
import { failureMessage } from '../../present/reading';
import { useLanguage, useText } from '../../state/language';
import { readingOptions } from '../../state/reading-options';
import { currentDesign } from '../../state/tab/draft';
import { goTo } from '../../state/tab/route';
import { navigate } from '../../state/tab/sheets';
import { Callout } from '../../ui/kit/Callout';
import { Dialog } from '../../ui/kit/Dialog';
import { PasteBox } from '../../ui/kit/PasteBox';
import { RulesSelect } from '../../ui/spell/fields/RulesSelect';
import { ImportPreview } from './ImportPreview';

/** `text` was given somewhere else, and is previewed at once. */
export default function ImportDialog({ text, onClose }: { text?: string; onClose(): void }) {
  const language = useLanguage();
  const t = useText(libraryText);
  const [incoming, setIncoming] = useState<Incoming | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [rules, setRules] = useState(currentDesign().rules);

  async function preview(text: string) {
    const reading = readImport(text, await readingOptions(text, rules));
    if (!reading.ok) return failureMessage(reading.failure, language);
    const { books, extras, leftOut } = reading.value;
    const link = leftOut.find((line) => line.kind === 'link');
    if (books.length > 0 || extras) setIncoming(reading.value);
    else if (link) navigate(link.fragment);
    else return failureMessage(leftOut.find((line) => line.kind === 'error')?.failure ?? { code: 'empty' }, language);
    return null;
  }

  const previewGiven = useEffectEvent(() => text && preview(text).then(setRefusal));
  useEffect(() => void previewGiven(), []);

  function finish() {
    onClose();
    goTo('spellbook');
  }

  return (
    <Dialog title={t.import} onClose={onClose} width="36rem">
      {incoming ? (
        <ImportPreview incoming={incoming} onDone={finish} />
      ) : (
        <PasteBox
          name="import"
          label={t.importLabel}
          placeholder={t.importPlaceholder}
          action={t.preview}
          onText={preview}
        >
          {refusal && <Callout tone="bad">{refusal}</Callout>}
          <RulesSelect value={rules} onChange={setRules} />
        </PasteBox>
      )}
    </Dialog>
  );
}

import { useEffect, useEffectEvent, useState } from 'react';
import type { Incoming } from '../../formats/files/import';
import { readImport } from '../../formats/files/import';
import { libraryText } from '../../i18n/en/library';
import { fittingRules } from '../../i18n/failure';
import { failureMessage } from '../../present/reading';
import type { RulesetId } from '../../rules/design/design';
import { useLanguage, useText } from '../../state/language';
import { readingOptions } from '../../state/reading-options';
import { expectedRules, openCampaignFile } from '../../state/tab/campaign';
import { currentDesign } from '../../state/tab/draft';
import { goTo } from '../../state/tab/route';
import { navigate } from '../../state/tab/sheets';
import { useTypedText } from '../../state/tab/typed-text';
import { Callout } from '../../ui/kit/Callout';
import { Dialog } from '../../ui/kit/Dialog';
import { PasteBox } from '../../ui/kit/PasteBox';
import { RulesSelect } from '../../ui/spell/fields/RulesSelect';
import { OtherLinks } from '../../ui/spell/OtherLinks';
import { ReadUnderButton } from '../../ui/spell/ReadUnderButton';
import { ImportPreview } from './ImportPreview';

const PASTE_FIELD = 'import';

/** `text` was given somewhere else, and is previewed at once. */
export default function ImportDialog({ text, onClose }: { text?: string; onClose(): void }) {
  const language = useLanguage();
  const t = useText(libraryText);
  const [incoming, setIncoming] = useState<(Incoming & { text: string }) | null>(null);
  const [links, setLinks] = useState<string[]>([]);
  const [typed, setTyped] = useTypedText(PASTE_FIELD);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [rules, setRules] = useState(expectedRules() ?? currentDesign().rules);

  const [offer, setOffer] = useState<{ text: string; rules: RulesetId }>();

  async function preview(text: string, under = rules) {
    setOffer(undefined);
    const reading = readImport(text, await readingOptions(text, under));
    if (!reading.ok && reading.failure.code === 'campaign-not-spell') {
      leave(text);
      openCampaignFile(text);
      return null;
    }
    if (!reading.ok) return failureMessage(reading.failure, language);
    const { books, extras, leftOut } = reading.value;
    const [fitting] = leftOut.flatMap((line) => (line.kind === 'error' && fittingRules(line.failure)) || []);
    if (fitting) setOffer({ text, rules: fitting });
    const fragments = leftOut.flatMap((line) => (line.kind === 'link' ? line.fragment : []));
    if (books.length > 0 || extras) setIncoming({ ...reading.value, text });
    else if (fragments.length > 1) setLinks(fragments);
    else if (fragments[0]) {
      leave(text);
      navigate(fragments[0]);
    } else return failureMessage(leftOut.find((line) => line.kind === 'error')?.failure ?? { code: 'empty' }, language);
    return null;
  }

  const previewGiven = useEffectEvent(() => text && preview(text).then(setRefusal));
  useEffect(() => void previewGiven(), []);

  /** A paste stays in its box until it has been used. */
  function leave(used: string | undefined) {
    if (used === typed) setTyped('');
    onClose();
  }

  function finish() {
    leave(incoming?.text);
    goTo('spellbook');
  }

  const switchButton = offer && (
    <ReadUnderButton
      rules={offer.rules}
      onClick={(under) => {
        setRules(under);
        setIncoming(null);
        preview(offer.text, under).then(setRefusal);
      }}
    />
  );

  return (
    <Dialog title={t.import} onClose={onClose} width="36rem">
      {incoming ? (
        <ImportPreview incoming={incoming} remedy={switchButton} onDone={finish} />
      ) : (
        <PasteBox
          name={PASTE_FIELD}
          keepsText
          label={t.importLabel}
          placeholder={t.importPlaceholder}
          action={t.preview}
          onText={preview}
        >
          {refusal && <Callout tone="bad">{refusal}</Callout>}
          {(refusal || offer?.text === typed) && switchButton}
          <OtherLinks fragments={links} />
          <RulesSelect value={rules} onChange={setRules} />
        </PasteBox>
      )}
    </Dialog>
  );
}

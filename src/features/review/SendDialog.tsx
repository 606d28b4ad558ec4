import { Copy, Link } from 'lucide-react';
import { useState } from 'react';
import { verdictsForChat } from '../../formats/exports/markup';
import { writeLink } from '../../formats/links/envelope';
import { VERDICT_LINK } from '../../formats/links/verdict-link';
import type { Submitted } from '../../formats/schema/records';
import { reviewText } from '../../i18n/en/review';
import { shellText } from '../../i18n/en/shell';
import { useLanguage, useText } from '../../state/language';
import { linkBase } from '../../state/settings';
import { copyText } from '../../ui/browser/copy';
import { copyLink } from '../../ui/browser/copy-link';
import { Callout } from '../../ui/kit/Callout';
import { Dialog } from '../../ui/kit/Dialog';
import { Select } from '../../ui/kit/Select';
import { verdictOf } from './queue-entries';

export function SendDialog({ spells, onClose }: { spells: readonly Submitted[]; onClose(): void }) {
  const language = useLanguage();
  const t = useText(reviewText);
  const shell = useText(shellText);
  const [from, setFrom] = useState('');
  const senders = [...new Set(spells.flatMap((spell) => (spell.decision && spell.from) || []))];
  const theirs = spells.filter((spell) => !from || spell.from === from);
  const verdicts = theirs.flatMap(verdictOf);
  const text = verdictsForChat(verdicts, language);
  return (
    <Dialog title={t.send} onClose={onClose} width="36rem">
      <div className="grid grid-cols-1 gap-3">
        {senders.length > 0 && (
          <Select
            labelled
            label={t.sendTo}
            value={from}
            options={[['', t.everyone], ...senders.map((name) => [name, name] as const)]}
            onChange={setFrom}
          />
        )}
        <textarea className="field text-sm" aria-label={t.send} readOnly rows={9} value={text} />
        {theirs.length > verdicts.length && (
          <Callout tone="warn">{t.undecided(theirs.length - verdicts.length)}</Callout>
        )}
        <p className="text-sm text-muted">{t.noSignature}</p>
        <div className="flex justify-end gap-2">
          <button type="button" className="btn" onClick={() => copyText(text, t.textCopied)}>
            <Copy />
            {t.copyText}
          </button>
          <button
            type="button"
            className="btn btn-primary"
            data-autofocus
            onClick={() => copyLink(writeLink(VERDICT_LINK, { verdicts }, linkBase()), language)}
          >
            <Link />
            {shell.copyLink}
          </button>
        </div>
      </div>
    </Dialog>
  );
}

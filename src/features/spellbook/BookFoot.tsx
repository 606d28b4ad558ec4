import { Download, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { libraryText } from '../../i18n/en/library';
import { reviewText } from '../../i18n/en/review';
import type { Language } from '../../i18n/language';
import { useLanguage, useText } from '../../state/language';
import { makeBackup } from '../../state/records/backup';
import { offerUndo } from '../../state/records/undo';
import { removeVerdictKeptApart } from '../../state/records/verdicts';
import { useTable } from '../../state/storage/mirror';
import { recordsOf } from '../../state/storage/records';
import { saveFile } from '../../ui/browser/download';
import { VerdictNote } from '../../ui/spell/VerdictNote';
import { VerdictOffer } from '../../ui/spell/VerdictOffer';

async function backUp(language: Language) {
  const backup = await makeBackup();
  if (backup) saveFile(`wordspell-backup-${new Date().toISOString().slice(0, 10)}.json`, backup, language);
}

/** Below the spells: the verdicts that belong to none, and the backup. */
export function BookFoot({ children }: { children?: ReactNode }) {
  const language = useLanguage();
  const t = useText(libraryText);
  const review = useText(reviewText);
  const apart = useTable('verdicts');
  const [persistent, setPersistent] = useState(true);
  useEffect(() => {
    if (recordsOf('spells').length > 0) navigator.storage?.persist?.().then(setPersistent);
  }, []);

  const dismiss = async (id: string) => offerUndo(await removeVerdictKeptApart(id), review.dismissed);

  return (
    <div className="my-6 grid grid-cols-1 gap-3">
      {apart.length > 0 && <h2 className="eyebrow">{review.apart}</h2>}
      {apart.map(({ id, created: _, ...verdict }) => (
        <div key={id} className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-1">
          <VerdictNote verdict={verdict} />
          <button type="button" className="btn btn-quiet" aria-label={review.dismiss} onClick={() => dismiss(id)}>
            <X />
          </button>
          <div className="col-span-2">
            <VerdictOffer verdict={verdict} keptAs={id} />
          </div>
        </div>
      ))}
      <div className="flex flex-wrap items-center justify-between gap-2 rounded-lg bg-well/60 p-3">
        <p className="min-w-0 grow basis-72 text-sm text-muted">
          {t.backupHint} {!persistent && t.notPersistent}
        </p>
        {children}
        <button type="button" className="btn" onClick={() => backUp(language)}>
          <Download />
          {t.backup}
        </button>
      </div>
    </div>
  );
}

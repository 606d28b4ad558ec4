import { Download, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { libraryText } from '../../i18n/en/library';
import { reviewText } from '../../i18n/en/review';
import { shellText } from '../../i18n/en/shell';
import type { Verdict } from '../../rules/review/verdict';
import { makeBackup } from '../../state/backup';
import { useLanguage, useText } from '../../state/language';
import type { WithId } from '../../state/storage/collection';
import { load, useDatabase, write } from '../../state/storage/database';
import { hasVisited } from '../../state/storage/slots';
import { showToast } from '../../state/toast';
import { download } from '../../ui/browser/download';
import { VerdictNote } from '../../ui/spell/VerdictNote';

async function backUp() {
  const backup = await makeBackup();
  if (backup) download(`wordspell-backup-${new Date().toISOString().slice(0, 10)}.json`, backup);
}

/** Below the spells: the verdicts that belong to none, and the backup. */
export function BookFoot() {
  const language = useLanguage();
  const t = useText(libraryText);
  const review = useText(reviewText);
  const apart = useDatabase(({ verdicts }) => verdicts?.entries);
  const [persistent, setPersistent] = useState(true);
  useEffect(() => {
    load('verdicts');
    if (hasVisited()) navigator.storage?.persist?.().then(setPersistent);
  }, []);

  async function dismiss(verdict: WithId<Verdict>) {
    const run = () => write(['verdicts'], ({ verdicts }) => verdicts.put(verdict));
    if (await write(['verdicts'], ({ verdicts }) => verdicts.remove([verdict.id])))
      showToast({ text: review.dismissed, action: { label: language.text(shellText).undo, run } });
  }

  return (
    <div className="my-6 grid grid-cols-1 gap-3">
      {Boolean(apart?.length) && <h2 className="eyebrow">{review.apart}</h2>}
      {apart?.map((verdict) => (
        <div key={verdict.id} className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-1">
          <VerdictNote verdict={verdict} />
          <button type="button" className="btn btn-quiet" aria-label={review.dismiss} onClick={() => dismiss(verdict)}>
            <X />
          </button>
        </div>
      ))}
      <div className="flex flex-wrap items-center justify-between gap-2 rounded-lg bg-well/60 p-3">
        <p className="min-w-48 flex-1 text-sm text-muted">
          {t.backupHint} {!persistent && t.notPersistent}
        </p>
        <button type="button" className="btn" onClick={backUp}>
          <Download />
          {t.backup}
        </button>
      </div>
    </div>
  );
}

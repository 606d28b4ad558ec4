import { Ban, Eraser, Plus, Send, Trash2 } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { useLayoutEffect, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { reviewText } from '../../i18n/en/review';
import { shellText } from '../../i18n/en/shell';
import type { Decision } from '../../rules/review/verdict';
import { useText } from '../../state/language';
import { judgeSubmission, removeFromQueue, useQueue } from '../../state/records/submissions';
import { offerUndo } from '../../state/records/undo';
import { needsSpellLists } from '../../state/spell-lists';
import { reviewedCampaign, useReviewedCampaign } from '../../state/tab/campaign';
import { keep, useKept } from '../../state/tab/kept';
import { openPanel } from '../../state/tab/panel';
import { useRoute } from '../../state/tab/route';
import { typedText } from '../../state/tab/typed-text';
import { useViewpoint } from '../../state/viewpoint';
import { Dialog } from '../../ui/kit/Dialog';
import { ListScreen } from '../../ui/kit/ListScreen';
import { RowButton } from '../../ui/kit/RowButton';
import { UnreadableRecords } from '../../ui/kit/UnreadableRecords';
import { Judgement } from './Judgement';
import { OtherLine, OtherLineRow } from './OtherLine';
import { PasteAside } from './PasteAside';
import { ASIDE_KEY, NO_ASIDE } from './queue-text';
import { SendDialog } from './SendDialog';
import { PASTE_FIELD, SubmissionForm } from './SubmissionForm';
import { SubmissionRow } from './SubmissionRow';

const KIND_ORDER = { spell: 0, error: 1, skipped: 2 };
const DECISION_KEYS: Record<string, Decision> = { a: 'approved', c: 'changes', r: 'rejected' };

const NONE_CHOSEN = { id: '', opened: false };

export default function Review() {
  const t = useText(reviewText);
  const shell = useText(shellText);
  const stored = useQueue();
  const entries = useMemo(() => stored.toSorted((a, b) => KIND_ORDER[a.kind] - KIND_ORDER[b.kind]), [stored]);
  const spells = useMemo(() => entries.filter((entry) => entry.kind === 'spell'), [entries]);
  const viewpoint = useViewpoint(
    spells.some(({ design, counter }) => needsSpellLists(design) || (counter && needsSpellLists(counter))),
    useReviewedCampaign().id,
  );
  const [, routed = ''] = useRoute();
  const [chosen, setChosen] = useKept('review row', NONE_CHOSEN);
  // A counter-proposal comes back to its row.
  useLayoutEffect(() => {
    if (routed) setChosen({ id: routed, opened: true });
  }, [routed, setChosen]);
  // A paste that was never checked is put in front of her again.
  const [dialog, setDialog] = useState<'add' | 'send' | null>(typedText(PASTE_FIELD) ? 'add' : null);
  const current = Math.max(
    0,
    entries.findIndex(({ id }) => id === chosen.id),
  );
  const entry = entries[current];
  const decided = spells.filter(({ decision }) => decision).length;
  const choose = (index: number, opened = false) => setChosen({ id: entries[index]?.id ?? chosen.id, opened });

  function onAdded(id: string | undefined) {
    setDialog(null);
    if (id) setChosen({ id, opened: false });
    setTimeout(() => document.querySelector<HTMLElement>('[data-open][aria-current]')?.focus(), 50);
  }

  async function remove(ids: string[]) {
    choose(current + 1 < entries.length ? current + 1 : current - 1);
    offerUndo(await removeFromQueue(ids), t.removed);
  }

  function clear() {
    keep(ASIDE_KEY, NO_ASIDE);
    remove(entries.map(({ id }) => id));
  }

  function onKeyDown(event: KeyboardEvent) {
    const decision = DECISION_KEYS[event.key.toLowerCase()];
    if (entry && event.key === 'Delete') remove([entry.id]);
    else if (entry?.kind !== 'spell') return;
    else if (decision) {
      judgeSubmission(entry.id, { decision });
      if (entries[current + 1]?.kind === 'spell') choose(current + 1);
    } else if (event.key.toLowerCase() === 'm') {
      flushSync(() => choose(current, true));
      document.querySelector<HTMLElement>('textarea[name="comment"]')?.focus();
    } else return;
    event.preventDefault();
  }

  const bansButton = (
    <button
      type="button"
      className="btn"
      aria-haspopup="dialog"
      onClick={() => openPanel({ name: 'campaign', id: reviewedCampaign().id })}
    >
      <Ban className="max-sm:hidden" />
      {t.bans.title}
    </button>
  );

  if (!entry) {
    return (
      <div className="page grid max-w-2xl grid-cols-1 gap-4">
        <div className="flex items-center justify-between gap-3">
          <h1 className="page-title">{shell.screens.review}</h1>
          {bansButton}
        </div>
        <p className="font-serif text-lg leading-snug text-muted">{t.lead}</p>
        <UnreadableRecords />
        <PasteAside />
        <SubmissionForm queued={spells} onAdded={onAdded} />
      </div>
    );
  }

  const content = (
    <div key={entry.id} className="grid grid-cols-1 gap-3">
      {entry.kind === 'spell' ? (
        <Judgement entry={entry} viewpoint={viewpoint} />
      ) : (
        <OtherLine entry={entry} onAdded={onAdded} />
      )}
      <button type="button" className="btn btn-quiet justify-self-end" onClick={() => remove([entry.id])}>
        <Trash2 />
        {t.remove}
      </button>
    </div>
  );

  return (
    <ListScreen
      name="review"
      head={
        <>
          <div className="flex items-baseline justify-between gap-3">
            <h1 className="page-title max-md:text-2xl">{shell.screens.review}</h1>
            <p role="status" className="text-muted">
              {t.progress(decided, spells.length)}
            </p>
          </div>
          <div className="actions sm:*:flex-none sm:*:px-3">
            <button type="button" className="btn" aria-haspopup="dialog" onClick={() => setDialog('add')}>
              <Plus className="max-sm:hidden" />
              {t.add}
            </button>
            {bansButton}
            <button type="button" className="btn btn-primary" disabled={!decided} onClick={() => setDialog('send')}>
              <Send className="max-sm:hidden" />
              {t.send}
            </button>
          </div>
          <p className="text-sm text-muted pointer-coarse:hidden">{t.keys}</p>
          <UnreadableRecords />
          <PasteAside />
          {dialog === 'add' && (
            <Dialog title={t.add} onClose={() => setDialog(null)} width="38rem">
              <SubmissionForm queued={spells} onAdded={onAdded} />
            </Dialog>
          )}
          {dialog === 'send' && <SendDialog spells={spells} onClose={() => setDialog(null)} />}
        </>
      }
      items={entries}
      current={current}
      onCurrent={choose}
      onKeyDown={onKeyDown}
      opened={chosen.opened}
      onClose={() => choose(current)}
      detail={{ title: t.decision, content }}
      foot={
        <button type="button" className="btn btn-quiet mt-3" onClick={clear}>
          <Eraser />
          {t.clear}
        </button>
      }
    >
      {(item, index) => (
        <div className="list-row">
          <RowButton current={index === current} onClick={() => choose(index, true)}>
            {item.kind === 'spell' ? (
              <SubmissionRow entry={item} viewpoint={viewpoint} />
            ) : (
              <OtherLineRow entry={item} />
            )}
          </RowButton>
        </div>
      )}
    </ListScreen>
  );
}

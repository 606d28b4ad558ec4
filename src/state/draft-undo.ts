import { shellText } from '../i18n/en/shell';
import type { Language } from '../i18n/language';
import { useDraft } from './draft';
import { showToast, useToast } from './toast';

/** Says what happened to the draft, with a way back. That would undo later edits too, so it ends at the next one. */
export function offerDraftUndo(text: string, undo: () => void, language: Language): void {
  const toast = { text, action: { label: language.text(shellText).undo, run: undo } };
  showToast(toast);
  const offered = new AbortController();
  function withdraw() {
    offered.abort();
    if (useToast.getState().toast === toast) showToast(null);
  }
  offered.signal.addEventListener('abort', useDraft.subscribe(withdraw));
  addEventListener('hashchange', () => location.hash.length > '#/'.length && withdraw(), offered);
}

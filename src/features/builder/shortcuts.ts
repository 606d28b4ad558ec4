import { redoDraft, undoDraft } from '../../state/tab/draft';
import { isComposing } from '../../ui/browser/composing';
import { peekAt, SEARCH_ID, searchFor } from './view';

/** Undo, redo and the way to the search box. A field with text in it keeps its own undo. */
export function onShortcut(event: KeyboardEvent): void {
  const { target, key, ctrlKey, metaKey, shiftKey } = event;
  if (isComposing(event) || document.querySelector('dialog[open]')) return;
  if (key === 'Escape') peekAt(null);
  const inSearch = target instanceof HTMLInputElement && target.id === SEARCH_ID;
  if (!(ctrlKey || metaKey) || (inSearch && target.value)) return;

  const letter = key.toLowerCase();
  if (letter === 'k') searchFor();
  else if (letter === 'y' || (letter === 'z' && shiftKey)) redoDraft();
  else if (letter === 'z') undoDraft();
  else return;
  event.preventDefault();
}

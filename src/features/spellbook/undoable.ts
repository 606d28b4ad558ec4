import { libraryText } from '../../i18n/en/library';
import { shellText } from '../../i18n/en/shell';
import type { Language } from '../../i18n/language';
import type { Removed } from '../../state/books';
import { putBack, removeSpells } from '../../state/books';
import { showToast } from '../../state/toast';

/** Says what was removed, with a way back. */
export function offerUndo(removed: { result: Removed } | null, text: string, language: Language): void {
  if (removed)
    showToast({ text, action: { label: language.text(shellText).undo, run: () => putBack(removed.result) } });
}

export const deleteSpells = async (ids: string[], language: Language) =>
  offerUndo(await removeSpells(ids), language.text(libraryText).deleted(ids.length), language);

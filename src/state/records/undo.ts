import { shellText } from '../../i18n/link-sections';
import { currentLanguage } from '../language';
import type { Removed } from '../storage/write';
import { putBack } from '../storage/write';
import { chooseCharacter } from '../tab/character';
import { showToast } from '../tab/toast';

/** Says what was removed, with a way back. */
export function offerUndo(removed: Removed | undefined, text: string): void {
  if (!removed) return;
  async function run() {
    const [character] = removed?.characters ?? [];
    if (removed && (await putBack(removed)) && character) chooseCharacter(character.id);
  }
  showToast({ text, action: { label: currentLanguage().text(shellText).undo, run } });
}

/** Says what was changed, with a way back. Without one, nothing was changed. */
export function offerWayBack(run: (() => unknown) | undefined, text: string): void {
  if (run) showToast({ text, action: { label: currentLanguage().text(shellText).undo, run } });
}

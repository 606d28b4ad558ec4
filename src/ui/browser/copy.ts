import { shellText } from '../../i18n/en/shell';
import type { Language } from '../../i18n/language';
import { showToast } from '../../state/tab/toast';

/** Copies text and says so. A page served over plain HTTP has no clipboard, so there the user is handed the text. */
export async function copyText(text: string, done: string, language: Language): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    showToast({ text: done });
  } catch {
    prompt(language.text(shellText).copyByHand, text);
  }
}

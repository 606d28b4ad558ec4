import { handOver } from '../../state/tab/hand-over';
import type { Toast } from '../../state/tab/toast';
import { showToast } from '../../state/tab/toast';

/** Copies text, says so, and answers whether it could. A page served over plain HTTP has no clipboard, so there the user is handed the text. */
export async function copyText(text: string, done: string, action?: Toast['action']): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    showToast({ text: done, action });
    return true;
  } catch {
    handOver(text);
    return false;
  }
}

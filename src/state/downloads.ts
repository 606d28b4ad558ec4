import { create } from 'zustand';

/** Whether a part of the app failed to download. A browser remembers that until the page is loaded again. */
export const useDownloadFailed = create<boolean>(() => false);

export function followDownloads(): void {
  addEventListener('vite:preloadError', () => useDownloadFailed.setState(true));
}

import { INPUT_LIMITS, isLongerThan, limitFor, pastLimit } from '../../formats/limits';
import type { Language } from '../../i18n/language';
import { failureMessage } from '../../present/reading';
import { showToast } from '../../state/tab/toast';

/** A name that every file system takes. */
export const fileName = (title: string, extension: string) =>
  `${
    title
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .slice(0, 60)
      .replace(/^-|-$/g, '') || 'wordspell'
  }.${extension}`;

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Downloads a text, unless it is one of our own files and too large to be read back. */
export function saveFile(name: string, text: string, language: Language): void {
  if (limitFor(text) === 'parcel' && isLongerThan(text, INPUT_LIMITS.parcel))
    showToast({ text: failureMessage(pastLimit('parcel'), language), tone: 'bad' });
  else download(name, text);
}

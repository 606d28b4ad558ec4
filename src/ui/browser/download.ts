import { INPUT_LIMITS, isLongerThan, limitFor, pastLimit } from '../../formats/limits';
import { libraryText } from '../../i18n/en/library';
import { failureMessage } from '../../present/reading';
import { currentLanguage } from '../../state/language';
import { handOverFile, type OutgoingFile } from '../../state/tab/hand-over';
import { showToast } from '../../state/tab/toast';
import { isBuiltInBrowser } from './built-in';

/** A name that every file system takes. */
export const fileName = (title: string, extension: string) =>
  `${
    title
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .slice(0, 60)
      .replace(/^-|-$/g, '') || 'wordspell'
  }.${extension}`;

export function download({ name, content }: OutgoingFile): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Downloads a file and offers other ways out, unless it is one of our own and too large to be read back. */
export function saveFile(file: OutgoingFile): void {
  const { content, note, onSaved } = file;
  const language = currentLanguage();
  const t = language.text(libraryText);
  function offerOtherWays() {
    onSaved?.(false);
    handOverFile(file);
  }
  if (typeof content === 'string' && limitFor(content) === 'parcel' && isLongerThan(content, INPUT_LIMITS.parcel))
    showToast({ text: failureMessage(pastLimit('parcel'), language), tone: 'bad' });
  else if (isBuiltInBrowser()) offerOtherWays();
  else {
    download(file);
    onSaved?.(true);
    showToast({ text: note ?? t.downloading, action: { label: t.noFile, run: offerOtherWays } });
  }
}

import { fitsInLink } from '../../formats/links/envelope';
import { isLoopback } from '../../formats/links/spell-link';
import type { Language } from '../../i18n/language';
import { shellText } from '../../i18n/link-sections';
import { showToast } from '../../state/tab/toast';
import { copyText } from './copy';

export async function copyLink(link: string, language: Language): Promise<void> {
  const t = language.text(shellText);
  if (!fitsInLink(link)) return showToast({ text: t.linkTooLong, tone: 'bad' });
  await copyText(link, isLoopback(link) ? t.loopbackCopied : t.linkCopied);
}

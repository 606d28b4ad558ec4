import { fitsInLink } from '../../formats/links/envelope';
import type { SharedSpell } from '../../formats/links/spell-link';
import { isLoopback, linkFor } from '../../formats/links/spell-link';
import { shellText } from '../../i18n/en/shell';
import type { Language } from '../../i18n/language';
import { linkBase } from '../../state/settings';
import { showToast } from '../../state/toast';
import { copyText } from './copy';

export async function copyLink(link: string, language: Language): Promise<void> {
  const t = language.text(shellText);
  if (!fitsInLink(link)) return showToast({ text: t.linkTooLong, tone: 'bad' });
  return copyText(link, isLoopback(link) ? t.loopbackCopied : t.linkCopied, language);
}

export const copySpellLink = (spell: Required<SharedSpell>, language: Language): Promise<void> =>
  copyLink(linkFor(spell, linkBase()), language);

import { isLoopback, spellLink } from '../formats/link';
import { shellText } from '../i18n/en/shell';
import type { Language } from '../i18n/language';
import { ANY_CASTER, type Caster, type Design } from '../rules/design';
import { linkBase } from '../state/settings';
import { copyText } from './copy';

export function copyLink(link: string, language: Language): Promise<void> {
  const t = language.text(shellText);
  return copyText(link, isLoopback(link) ? t.loopbackCopied : t.linkCopied, language);
}

export function copySpellLink(
  { design, caster }: { design: Design; caster: Caster },
  language: Language,
): Promise<void> {
  // With no class, only the edition has a say in the card.
  const shared = caster.class
    ? caster
    : caster.edition === ANY_CASTER.edition
      ? undefined
      : { ...ANY_CASTER, edition: caster.edition };
  return copyLink(spellLink({ design, caster: shared }, linkBase()), language);
}

import type { Book } from '../../formats/files/book';
import { bookFile } from '../../formats/files/book';
import { bookLink } from '../../formats/links/book-link';
import { fitsInLink } from '../../formats/links/envelope';
import { isLoopback } from '../../formats/links/spell-link';
import type { Character, SavedSpell } from '../../formats/schema/records';
import { verdictText } from '../../i18n/en/verdicts';
import type { Language } from '../../i18n/language';
import { shellText } from '../../i18n/link-sections';
import { characterTitle } from '../../present/character';
import { chargedDesign } from '../../rules/review/verdict';
import type { Viewpoint } from '../../rules/viewpoint';
import { linkBase } from '../../state/settings';
import { copyText } from '../../ui/browser/copy';
import { fileName, saveFile } from '../../ui/browser/download';

/** Discord's limit for a message. */
const CHAT_LENGTH = 2000;

/** Copies one link with the spells and their caster, or saves a file if no link holds them. His day and tags stay at home. */
export async function sendToGm(
  character: Character,
  spells: readonly SavedSpell[],
  table: Viewpoint,
  language: Language,
) {
  const t = language.text(verdictText);
  const { id, name, caster, known } = character;
  const book: Book = {
    id,
    name,
    caster,
    known,
    spells: spells.map((spell) => ({ id: spell.id, design: chargedDesign(spell), tags: [] })),
  };
  const file = () => ({ name: fileName(characterTitle(character, language), 'json'), content: bookFile(book) });
  const link = bookLink(book, linkBase(), table);
  if (!fitsInLink(link)) return saveFile({ ...file(), note: t.savedForGm });
  const copied = isLoopback(link) ? language.text(shellText).loopbackCopied : t.copiedForGm;
  if (link.length <= CHAT_LENGTH) return copyText(link, copied);
  return copyText(link, t.longForChat, { label: t.saveFile, run: () => saveFile(file()) });
}

import type { LucideIcon } from 'lucide-react';
import { FileUp, Pencil, Share2 } from 'lucide-react';
import type { Character, SavedSpell } from '../../formats/schema/records';
import { libraryText } from '../../i18n/en/library';
import { shellText } from '../../i18n/en/shell';
import { useText } from '../../state/language';
import { openPanel } from '../../state/tab/panel';
import { BookHead } from './BookHead';

/** Whose book it is, and what can be done with it as a whole. */
export function BookBar({ character, spells }: { character: Character; spells: SavedSpell[] }) {
  const t = useText(libraryText);
  const { actions } = useText(shellText);

  const button = (label: string, Icon: LucideIcon, onClick: () => void) => (
    <button type="button" className="btn" aria-haspopup="dialog" onClick={onClick}>
      <Icon className="max-sm:hidden" /> {label}
    </button>
  );

  return (
    <>
      <BookHead page="spells" />
      <div className="actions sm:*:flex-none sm:*:px-3">
        {button(t.editCharacter, Pencil, () => openPanel({ name: 'character' }))}

        {button(t.import, FileUp, () => openPanel({ name: 'import' }))}
        {button(actions.export, Share2, () => openPanel({ name: 'export-book', book: { ...character, spells } }))}
      </div>
    </>
  );
}

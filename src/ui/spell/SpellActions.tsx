import type { LucideIcon } from 'lucide-react';
import { BookmarkPlus, Dices, Share2 } from 'lucide-react';
import type { Draft } from '../../formats/slot-formats';
import { shellText } from '../../i18n/en/shell';
import { useText } from '../../state/language';
import type { SpellInHand } from '../../state/panel';
import { openPanel } from '../../state/panel';
import { CopyLinkButton } from './CopyLinkButton';

interface Props {
  /** Read when a button is pressed, so that an edit does not draw the buttons again. */
  spell(): SpellInHand & Pick<Draft, 'source'>;
  primary?: boolean;
  /** It is in a book already. */
  saved?: boolean;
}

/** What can be done with any spell, wherever it is shown. */
export function SpellActions({ spell, primary, saved }: Props) {
  const t = useText(shellText);
  const opener = (name: 'cast' | 'save' | 'export', Icon: LucideIcon) => (
    <button type="button" className="btn" aria-haspopup="dialog" onClick={() => openPanel({ name, spell: spell() })}>
      <Icon />
      {t.actions[name]}
    </button>
  );
  return (
    <>
      <CopyLinkButton spell={spell} primary={primary} />
      {opener('cast', Dices)}
      {!saved && opener('save', BookmarkPlus)}
      {opener('export', Share2)}
    </>
  );
}

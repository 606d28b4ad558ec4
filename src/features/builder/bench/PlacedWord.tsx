import { GripVertical, X } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { builderText } from '../../../i18n/en/builder';
import type { NewWord } from '../../../rules/design/edits';
import { useNames, useText } from '../../../state/language';
import { editDraft } from '../../../state/tab/draft';
import { Glyph, type GlyphLook } from '../../../ui/spell/Glyph';
import { openWord } from '../view';

export const MOVE_HELP_ID = 'move-help';

/** Made once, so that an edit of the spell does not render them again. */
const ICONS = { grip: <GripVertical className="text-edge max-xs:hidden" />, remove: <X /> };

interface Props {
  word: NewWord;
  at: number;
  /** How many words its tray holds. */
  of: number;
  glyph: GlyphLook;
  /** A choice that fits beside the name. */
  inline?: ReactNode;
  /** Takes the place of the word's dialog. */
  onOpen?(): void;
  /** Its boosts and its problems. */
  children?: ReactNode;
}

export function PlacedWord({ word, at, of, glyph, inline, onOpen, children }: Props) {
  const t = useText(builderText);
  const name = useNames().word(word);

  function remove(from: HTMLElement) {
    from.closest<HTMLElement>('[data-bench]')?.focus({ preventScroll: true });
    editDraft({ code: 'remove', word, at });
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const handle = event.currentTarget;
    if (event.key === 'Delete' || event.key === 'Backspace') return remove(handle);
    const to = at + ({ ArrowUp: -1, ArrowDown: 1 }[event.key] ?? Number.NaN);
    if (!(to >= 0 && to < of)) return;
    event.preventDefault();
    flushSync(() => editDraft({ code: 'move', word, from: at, to }));
    // Moving an element in the page takes its focus away.
    handle.focus();
  }

  return (
    <li data-placed={word.id} className="rounded-lg border border-line bg-paper">
      <div className="flex items-center justify-end max-xs:flex-wrap">
        <button
          type="button"
          className="chip cursor-grab gap-1.5 pl-1 max-xs:basis-2/3"
          data-drag={word.kind}
          data-id={word.id}
          data-at={at}
          aria-describedby={MOVE_HELP_ID}
          aria-haspopup="dialog"
          onClick={onOpen ?? (() => openWord(word))}
          onKeyDown={onKeyDown}
        >
          {ICONS.grip}
          <Glyph kind={word.kind} look={glyph} />{' '}
          <b data-name className="ml-1 min-w-0 font-serif text-[1.0625rem] font-semibold">
            {name}
          </b>
        </button>
        {inline}
        <button
          type="button"
          className="btn btn-quiet mx-1"
          aria-label={t.remove(name)}
          onClick={({ currentTarget }) => remove(currentTarget)}
        >
          {ICONS.remove}
        </button>
      </div>
      <div className="grid gap-1.5 px-2 pb-2 empty:hidden">{children}</div>
    </li>
  );
}

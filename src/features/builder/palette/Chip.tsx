import { memo } from 'react';
import { builderText } from '../../../i18n/en/builder';
import { useLanguage, useText } from '../../../state/language';
import { Glyph } from '../../../ui/spell/Glyph';
import { toggleWord } from '../place-word';
import { openWord, peekAt } from '../view';
import type { PaletteEntry } from './palette-entries';

export const CHIP_HELP_ID = 'chip-help';

interface Props {
  entry: PaletteEntry;
  preview: string;
  held: boolean;
  misfit: boolean;
  /** The list is one tab stop; the arrow keys do the rest. */
  tabStop: boolean;
}

export const Chip = memo(function Chip({ entry: { word, name, gist, glyph }, preview, held, misfit, tabStop }: Props) {
  const language = useLanguage();
  const t = useText(builderText);
  const peek = () => peekAt(word);
  return (
    <li className="flex">
      <button
        type="button"
        className="chip palette-chip"
        data-word={word.id}
        data-drag={word.kind}
        data-misfit={misfit ? '' : undefined}
        aria-pressed={held}
        aria-describedby={tabStop ? CHIP_HELP_ID : undefined}
        tabIndex={tabStop ? 0 : -1}
        onClick={() => toggleWord(word, language)}
        onPointerEnter={({ pointerType }) => pointerType === 'mouse' && peek()}
        onFocus={({ target }) => target.matches(':focus-visible') && peek()}
      >
        <Glyph kind={word.kind} look={glyph} />
        <b data-name>{name}</b> <span data-preview>{preview}</span> <span data-gist>{gist}</span>
      </button>
      <button
        type="button"
        className="info-button"
        tabIndex={-1}
        aria-label={t.about(name)}
        onClick={() => openWord(word)}
      />
    </li>
  );
});

import { memo } from 'react';
import { builderText } from '../../i18n/en/builder';
import { useLanguage, useText } from '../../state/language';
import { Glyph } from '../../ui/Glyph';
import type { PaletteEntry } from './palette-entries';
import { toggleWord } from './place-word';
import { useView } from './view';

export const CHIP_HELP_ID = 'chip-help';

interface Props {
  entry: PaletteEntry;
  preview: string;
  held: boolean;
  misfit: boolean;
  /** The list is one tab stop; the arrow keys do the rest. */
  tabStop: boolean;
}

export const Chip = memo(function Chip({
  entry: { word, name, gist, glyph, school },
  preview,
  held,
  misfit,
  tabStop,
}: Props) {
  const language = useLanguage();
  const t = useText(builderText);
  const peek = () => useView.setState({ peeked: word });
  return (
    <li className="flex">
      <button
        type="button"
        className="chip"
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
        <Glyph kind={word.kind} school={school} text={glyph} />
        <span className="min-w-0 flex-1 leading-tight">
          <b className="block font-semibold" data-name>
            {name}
          </b>{' '}
          <span className="block truncate text-[0.8125rem] text-muted">{gist}</span>
        </span>{' '}
        <span
          data-preview
          className={`max-w-26 text-right text-[0.8125rem] leading-tight ${misfit ? '' : 'font-semibold text-accent'}`}
        >
          {preview}
        </span>
      </button>
      <button
        type="button"
        className="info-button"
        tabIndex={-1}
        aria-label={t.about(name)}
        onClick={() => useView.setState({ opened: word })}
      />
    </li>
  );
});

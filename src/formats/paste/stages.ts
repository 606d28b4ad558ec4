import { ENGLISH } from '../../i18n/en/language';
import { findLinks } from '../links/find-links';
import { readTypedLine, type TypedOptions } from '../typed/typed-name';
import { withBlocks } from './blocks';
import { withCards } from './cards';
import { labelsIn } from './labels';
import type { Piece } from './pieces';
import { withPosts } from './posts';
import { sheetIn } from './sheets';
import { withSpeakers } from './speakers';
import type { SplitInput } from './split-input';

export interface PasteOptions extends TypedOptions {
  /** Names that are speakers, not titles, before a colon. */
  speakers?: readonly string[];
}

/** The stages above the single line: a sheet's rows, speakers, our own cards and posts, then labelled fields. */
export function* piecesOf({ text, lines }: SplitInput, options: PasteOptions): Iterable<Piece> {
  const languages = options.languages ?? [ENGLISH];
  const labels = labelsIn(options);
  const isSpell = (text: string) => {
    const { reading, isChat } = readTypedLine(text, options);
    return (reading.ok && !isChat) || findLinks(text).length > 0;
  };
  const sheet = sheetIn(text, lines, labels, languages);
  const said = withSpeakers(sheet?.above ?? lines, { roster: options.speakers ?? [], labels, isSpell });
  yield* withBlocks(withPosts(withCards(said, labels, options), options), labels, isSpell);
  yield* sheet?.rows ?? [];
}

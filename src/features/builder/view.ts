import { create } from 'zustand';
import { hasWords } from '../../rules/design';
import type { NewWord } from '../../rules/edits';
import type { WordKind } from '../../rules/notes';
import { useDraft } from '../../state/draft';

type Pane = 'words' | 'spell' | 'card';

interface View {
  /** The part that a phone shows. */
  pane: Pane;
  kind: WordKind | 'all';
  /** The word under the pointer or the focus. */
  peeked: NewWord | null;
  /** The word whose dialog is open. */
  opened: NewWord | null;
}

export const useView = create<View>(() => ({
  // A first visit opens on the examples, which stand in the card's place.
  pane: hasWords(useDraft.getState().design) ? 'words' : 'card',
  kind: 'all',
  peeked: null,
  opened: null,
}));

export const SEARCH_ID = 'word-search';

import { useEffect, useState } from 'react';
import { create } from 'zustand';
import type { WordKind } from '../../rules/analysis/notes';
import { hasWords } from '../../rules/design/design';
import type { NewWord } from '../../rules/design/edits';
import { currentDesign } from '../../state/tab/draft';

type Pane = 'words' | 'spell' | 'card';

interface View {
  /** The part that a phone shows; null until the user or the builder has picked one. */
  pane: Pane | null;
  kind: WordKind | 'all';
  /** The word under the pointer or the focus. */
  peeked: NewWord | null;
  /** The word whose dialog is open. */
  opened: NewWord | null;
  /** A chip opens its word's dialog instead of adding it. */
  reading: boolean;
}

export const useView = create<View>(() => ({
  pane: null,
  kind: 'all',
  peeked: null,
  opened: null,
  reading: false,
}));

export function usePane(): Pane {
  // A first visit opens on the examples, which stand in the card's place.
  const [first] = useState<Pane>(() => (hasWords(currentDesign()) ? 'words' : 'card'));
  useEffect(() => useView.setState(({ pane }) => ({ pane: pane ?? first })), [first]);
  return useView(({ pane }) => pane) ?? first;
}

export const SEARCH_ID = 'word-search';
export const showPane = (pane: Pane) => useView.setState({ pane });
export const showKind = (kind: View['kind']) => useView.setState({ kind });
export const setReading = (reading: boolean) => useView.setState({ reading });
export const peekAt = (peeked: NewWord | null) => useView.setState({ peeked });
export const openWord = (opened: NewWord | null) => useView.setState({ opened });

import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { create } from 'zustand';
import type { WordKind } from '../../rules/analysis/notes';
import { hasWords } from '../../rules/design/design';
import type { NewWord } from '../../rules/design/edits';
import { currentDesign } from '../../state/tab/draft';
import { setTypedText } from '../../state/tab/typed-text';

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

/** Leads to the search box. With a text given there is nothing to type, so a phone's keyboard stays away. */
export function searchFor(text?: string) {
  flushSync(() => showPane('words'));
  if (text) setTypedText(SEARCH_ID, text);
  else document.getElementById(SEARCH_ID)?.focus();
}

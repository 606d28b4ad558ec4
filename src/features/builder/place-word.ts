import { builderText } from '../../i18n/en/builder';
import type { Language } from '../../i18n/language';
import { DESIGN_LIMITS, type Design } from '../../rules/design';
import { holds } from '../../rules/edits';
import type { WordRef } from '../../rules/notes';
import { editDraft, useDraft } from '../../state/draft';
import { showToast } from '../../state/toast';
import type { Drop } from './drag';

/** Adds a word that the draft lacks, and says so if there is no place for it. */
export function addWord(word: WordRef, language: Language, at?: number): void {
  if (holds(useDraft.getState().design, word)) return;
  editDraft({ code: 'add', word, at });
  if (holds(useDraft.getState().design, word)) return;
  const limit = word.kind === 'effect' ? DESIGN_LIMITS.effects : DESIGN_LIMITS.metamagic;
  showToast({ text: language.text(builderText).full(limit), tone: 'bad' });
}

let lastPicked: Design | null = null;

export function toggleWord(word: WordRef, language: Language): void {
  if (holds(useDraft.getState().design, word)) editDraft({ code: 'remove', word });
  else addWord(word, language);
  lastPicked = useDraft.getState().design;
}

export const pickedInPalette = (design: Design) => design === lastPicked;

export function dropWord({ word, from, to }: Drop, language: Language): void {
  if (from === null) {
    if (to !== null) addWord(word, language, to);
  } else if (to === null) editDraft({ code: 'remove', word, at: from });
  else if (word.kind !== 'target') editDraft({ code: 'move', word, from, to: to > from ? to - 1 : to });
}

import { builderText } from '../../i18n/en/builder';
import type { Language } from '../../i18n/language';
import type { WordRef } from '../../rules/analysis/notes';
import { definedWord } from '../../rules/design/campaign-words';
import { DESIGN_LIMITS, type Design } from '../../rules/design/design';
import type { NewWord } from '../../rules/design/edits';
import { holds } from '../../rules/design/edits';
import { BASE } from '../../rules/design/homebrew';
import { rulesetOf } from '../../rules/rulesets/by-id';
import { recordsOf } from '../../state/storage/records';
import { campaignInUse } from '../../state/tab/campaign';
import { currentDesign, editDraft } from '../../state/tab/draft';
import { showToast } from '../../state/tab/toast';
import type { Drop } from './drag';
import { openWord } from './view';

export const isImplied = ({ kind, id }: WordRef, { rules }: Design) =>
  kind === 'meta' && rulesetOf(rules).metas.get(id)?.implied;

/** Adds a word that the draft lacks, and says so if there is no place for it. */
export function addWord(word: NewWord, language: Language, at?: number): void {
  if (holds(currentDesign(), word)) return;
  // Its description tells how it is used.
  if (isImplied(word, currentDesign())) {
    openWord(word);
    return;
  }
  editDraft({ code: 'add', word, at });
  if (holds(currentDesign(), word)) return;
  const limit = word.kind === 'effect' ? DESIGN_LIMITS.effects : DESIGN_LIMITS.metamagic;
  showToast({ text: language.text(builderText).full(limit), tone: 'bad' });
}

export function toggleWord(word: NewWord, language: Language): void {
  if (holds(currentDesign(), word)) editDraft({ code: 'remove', word });
  else addWord(word, language);
}

/** A dragged chip carries only its id. */
const withDefinition = (word: WordRef) =>
  definedWord(
    word,
    recordsOf('homebrew').filter(({ campaign }) => campaign === campaignInUse().id),
  );

export function dropWord({ word, from, to }: Drop, language: Language): void {
  if (from === null) {
    if (to !== null) addWord(withDefinition(word), language, to);
  } else if (to === null) editDraft({ code: 'remove', word, at: from });
  else if (word.kind !== 'target' && !word.id.startsWith(BASE))
    editDraft({ code: 'move', word, from, to: to > from ? to - 1 : to });
}

import { parseJson } from '../../formats/parse-json';
import type { KeptDraft } from '../../formats/schema/draft';
import { DRAFT_FORMAT } from '../../formats/schema/draft';
import { readVersioned, writeVersioned } from '../../formats/schema/versioned';
import { hasWords } from '../../rules/design/design';
import { reportTrouble } from './trouble';
import { browserStorage } from './web-storage';

/** Each tab puts its draft aside under a key of its own, where a later tab finds it. */
const PREFIX = 'wordspell.tab.';
const MOST_DRAFTS = 20;

export const draftText = (draft: KeptDraft) => JSON.stringify(writeVersioned(DRAFT_FORMAT, draft));
export const readDraft = (text: string) => readVersioned(DRAFT_FORMAT, parseJson(text)?.value);

/** The newest first. One that cannot be read is passed over and left as it is. */
export function shelvedDrafts(): (KeptDraft & { tab: string })[] {
  return (browserStorage.keys(PREFIX) ?? [])
    .flatMap((key) => {
      const draft = readDraft(browserStorage.get(key) ?? '');
      return draft.ok ? { ...draft.value, tab: key.slice(PREFIX.length) } : [];
    })
    .sort((a, b) => b.time - a.time);
}

export function shelveDraft(tab: string, draft: KeptDraft): void {
  const isNew = browserStorage.get(PREFIX + tab) === null;
  if (!browserStorage.set(PREFIX + tab, draftText(draft))) reportTrouble('unsaved');
  if (!isNew) return;
  const older = shelvedDrafts().slice(1);
  const dropped = [
    ...older.filter(({ design }) => !hasWords(design)),
    ...older.filter(({ design }) => hasWords(design)).slice(MOST_DRAFTS - 1),
  ];
  for (const { tab } of dropped) browserStorage.set(PREFIX + tab, null);
}

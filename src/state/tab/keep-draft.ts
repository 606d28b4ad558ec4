import type { KeptDraft } from '../../formats/schema/draft';
import { EMPTY_DESIGN, hasWords } from '../../rules/design/design';
import { designKey } from '../../rules/design/same-spell';
import { draftText, readDraft, shelveDraft, shelvedDrafts } from '../storage/draft-shelf';
import { stamp } from '../storage/records';
import { reportTrouble } from '../storage/trouble';
import { tabStorage } from '../storage/web-storage';
import { expectedRules } from './campaign';
import { currentDesign, resumeDraft, seenDesigns, useDraft } from './draft';
import { restoreUndo, saveUndo } from './keep-undo';

const DRAFT_KEY = 'wordspell.draft';
/** Holds the tab's id only while the page is away. A duplicated tab copies the session, and so finds none. */
const HANDOVER_KEY = 'wordspell.tab';
const SAVE_DELAY_MS = 100;

let tab = '';

export function keptDraft(): KeptDraft {
  const draft = useDraft.getState();
  return { ...draft, seen: draft.source && seenDesigns.get(draft.source.id), time: Date.now() };
}

const firstDraft = (): KeptDraft => ({
  ...keptDraft(),
  design: { ...EMPTY_DESIGN, rules: expectedRules() ?? EMPTY_DESIGN.rules },
});

function ownDraft(): KeptDraft | undefined {
  const text = tabStorage.get(DRAFT_KEY);
  const draft = text === null ? undefined : readDraft(text);
  if (draft?.ok === false) reportTrouble(draft.failure.code === 'too-new' ? 'too-new' : 'damaged');
  if (draft?.ok) return draft.value;
  // What could not be read stays on the shelf, under the id that the tab had.
  if (draft) tab = stamp().id;
  return undefined;
}

/** Restores the tab's own draft, or else the last one edited anywhere, and saves each change from then on. */
export function keepDraft(): void {
  tab = tabStorage.get(HANDOVER_KEY) ?? stamp().id;
  tabStorage.set(HANDOVER_KEY, null);
  const { tab: _, ...first } = { tab, ...(ownDraft() ?? shelvedDrafts()[0] ?? firstDraft()) };
  resumeDraft(first);
  restoreUndo();
  tabStorage.set(DRAFT_KEY, draftText(keptDraft()));

  let edited = false;
  function save() {
    const draft = keptDraft();
    tabStorage.set(DRAFT_KEY, draftText(draft));
    if (edited) shelveDraft(tab, draft);
    edited = false;
  }
  useDraft.subscribe(() => {
    if (!edited) setTimeout(save, SAVE_DELAY_MS);
    edited = true;
  });
  window.addEventListener('pagehide', () => {
    save();
    saveUndo();
    tabStorage.set(HANDOVER_KEY, tab);
  });
  window.addEventListener('pageshow', () => tabStorage.set(HANDOVER_KEY, null));
}

/** The different drafts of other tabs, open or closed, the newest first. */
export function otherDrafts(): KeptDraft[] {
  const seen = new Set([designKey(currentDesign())]);
  return shelvedDrafts().flatMap(({ tab: owner, ...draft }) => {
    const key = designKey(draft.design);
    if (owner === tab || !hasWords(draft.design) || seen.has(key)) return [];
    seen.add(key);
    return draft;
  });
}

import * as z from 'zod/mini';
import { parseJson } from '../../formats/parse-json';
import type { Draft } from '../../formats/schema/draft';
import { draftText, readDraft } from '../storage/draft-shelf';
import { tabStorage } from '../storage/web-storage';
import { seenDesigns, useDraft } from './draft';

const KEY = 'wordspell.undo';

const stepsSchema = z.object({ past: z.array(z.string()), future: z.array(z.string()) });

const written = (steps: Partial<Draft>[]) =>
  (steps as Draft[]).map((draft) =>
    draftText({ ...draft, seen: draft.source && seenDesigns.get(draft.source.id), time: 0 }),
  );

function read(steps: string[] = []): Draft[] {
  return steps.flatMap((text) => {
    const step = readDraft(text);
    if (!step.ok) return [];
    const { seen, time: _, ...draft } = step.value;
    if (seen && draft.source) seenDesigns.set(draft.source.id, seen);
    return draft;
  });
}

/** Hands the steps of undo and redo to the next page in this tab. */
export function saveUndo(): void {
  const { pastStates, futureStates } = useDraft.temporal.getState();
  tabStorage.set(KEY, JSON.stringify({ past: written(pastStates), future: written(futureStates) }));
}

/** Takes them over once, so that they never meet a draft that has moved on. */
export function restoreUndo(): void {
  const steps = stepsSchema.safeParse(parseJson(tabStorage.get(KEY) ?? '')?.value).data;
  tabStorage.set(KEY, null);
  useDraft.temporal.setState({ pastStates: read(steps?.past), futureStates: read(steps?.future) });
}

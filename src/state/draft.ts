import { temporal } from 'zundo';
import { create } from 'zustand';
import type { Draft } from '../formats/slot-formats';
import { type Design, EMPTY_DESIGN } from '../rules/design/design';
import { applyEdit, type Edit } from '../rules/design/edits';
import { keepInStep } from './storage/slots';

export const useDraft = create(temporal<Draft>(() => ({ design: EMPTY_DESIGN, source: undefined }), { limit: 200 }));

export async function restoreDraft(): Promise<void> {
  await keepInStep('draft', useDraft);
  useDraft.temporal.getState().clear();
}

export function setDraft(design: Design): void {
  if (JSON.stringify(design) !== JSON.stringify(useDraft.getState().design)) useDraft.setState({ design });
}

export function editDraft(edit: Edit): void {
  setDraft(applyEdit(useDraft.getState().design, edit));
}

export const undoDraft = () => useDraft.temporal.getState().undo();
export const redoDraft = () => useDraft.temporal.getState().redo();

import { temporal } from 'zundo';
import { create } from 'zustand';
import { draftFormat } from '../formats/draft-format';
import { type Design, EMPTY_DESIGN } from '../rules/design';
import { applyEdit, type Edit } from '../rules/edits';
import { keepInStep, openSlot } from './storage';

const slot = openSlot('draft', draftFormat);

export const useDraft = create(
  temporal<{ design: Design }>(() => slot.initial ?? { design: EMPTY_DESIGN }, { limit: 200 }),
);

keepInStep(useDraft, slot);

export function setDraft(design: Design): void {
  if (JSON.stringify(design) !== JSON.stringify(useDraft.getState().design)) useDraft.setState({ design });
}

export function editDraft(edit: Edit): void {
  setDraft(applyEdit(useDraft.getState().design, edit));
}

export const undoDraft = () => useDraft.temporal.getState().undo();
export const redoDraft = () => useDraft.temporal.getState().redo();

import { Eraser, Redo2, Undo2 } from 'lucide-react';
import { memo } from 'react';
import { useStore } from 'zustand';
import { builderText } from '../../../i18n/en/builder';
import { EMPTY_DESIGN, hasWords } from '../../../rules/design/design';
import { redoDraft, undoDraft, useDraft } from '../../../state/draft';
import { useText } from '../../../state/language';

const clear = () =>
  useDraft.setState(({ design: { rules } }) => ({ design: { ...EMPTY_DESIGN, rules }, source: undefined }));

export const History = memo(function History() {
  const t = useText(builderText);
  const canUndo = useStore(useDraft.temporal, ({ pastStates }) => pastStates.length > 0);
  const canRedo = useStore(useDraft.temporal, ({ futureStates }) => futureStates.length > 0);
  const canClear = useDraft(({ design }) => hasWords(design) || Boolean(design.name || design.notes));
  return (
    <div className="flex">
      <button type="button" className="btn btn-quiet" disabled={!canUndo} onClick={undoDraft}>
        <Undo2 />
        {t.undo}
      </button>
      <button type="button" className="btn btn-quiet" disabled={!canRedo} onClick={redoDraft}>
        <Redo2 />
        {t.redo}
      </button>
      <button type="button" className="btn btn-quiet ml-auto" disabled={!canClear} onClick={clear}>
        <Eraser />
        {t.clear}
      </button>
    </div>
  );
});

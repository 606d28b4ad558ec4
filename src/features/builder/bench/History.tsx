import { Eraser, Redo2, Undo2 } from 'lucide-react';
import { memo } from 'react';
import { builderText } from '../../../i18n/en/builder';
import { hasWords } from '../../../rules/design/design';
import { useText } from '../../../state/language';
import { clearDraft, redoDraft, undoDraft, useCanRedo, useCanUndo, useDraft } from '../../../state/tab/draft';
import { OtherDrafts } from './OtherDrafts';

export const History = memo(function History() {
  const t = useText(builderText);
  const canUndo = useCanUndo();
  const canRedo = useCanRedo();
  const canClear = useDraft(({ design }) => hasWords(design) || Boolean(design.name || design.notes));
  return (
    <div className="flex flex-wrap">
      <button type="button" className="btn btn-quiet" disabled={!canUndo} onClick={undoDraft}>
        <Undo2 />
        {t.undo}
      </button>
      <button type="button" className="btn btn-quiet" disabled={!canRedo} onClick={redoDraft}>
        <Redo2 />
        {t.redo}
      </button>
      <OtherDrafts />
      <button type="button" className="btn btn-quiet ml-auto" disabled={!canClear} onClick={clearDraft}>
        <Eraser />
        {t.clear}
      </button>
    </div>
  );
});

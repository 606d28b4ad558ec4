import { Copy, PenTool, Trash2 } from 'lucide-react';
import { memo } from 'react';
import type { BookHead } from '../../formats/files/book';
import { libraryText } from '../../i18n/en/library';
import { cardOf } from '../../present/card/card';
import { DESIGN_LIMITS } from '../../rules/design/design';
import { saveSpell } from '../../state/books';
import { useLanguage, useText } from '../../state/language';
import { openInBuilder } from '../../state/open-in-builder';
import type { WithId } from '../../state/storage/collection';
import { showToast } from '../../state/toast';
import { Ladder } from '../../ui/spell/card/Ladder';
import { SpellCard } from '../../ui/spell/card/SpellCard';
import { SpellActions } from '../../ui/spell/SpellActions';
import { VerdictNote } from '../../ui/spell/VerdictNote';
import type { BookRow } from './book-rows';
import { fullAnalysis, inHand } from './book-rows';
import { TagsField } from './TagsField';
import { deleteSpells } from './undoable';

/** Room for the words that mark a copy. */
const COPY_MARK_LENGTH = 16;

export const SpellDetail = memo(function SpellDetail({ row, book }: { row: BookRow; book: WithId<BookHead> }) {
  const language = useLanguage();
  const t = useText(libraryText);
  const { id, design, tags, verdict, changed } = row.spell;
  const { caster } = book;
  const analysis = fullAnalysis(row);

  async function duplicate() {
    const title = row.title.slice(0, DESIGN_LIMITS.name - COPY_MARK_LENGTH);
    for (let number = 1; ; number++) {
      const saved = await saveSpell({ design: { ...design, name: t.copyName(title, number) }, tags, book });
      if (saved?.result.code === 'duplicate') continue;
      return saved && showToast({ text: t.saved[saved.result.code](book.name) });
    }
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      <div className="actions">
        <button
          type="button"
          className="btn"
          onClick={() => openInBuilder({ design, caster, source: { of: 'spell', id, changed } }, language)}
        >
          <PenTool />
          {t.edit}
        </button>
        <SpellActions spell={() => inHand(row)} saved />
      </div>
      {verdict && <VerdictNote verdict={verdict} design={design} caster={caster} />}
      <SpellCard card={cardOf(analysis, language)} />
      <TagsField key={id} spell={row.spell} />
      <Ladder analysis={analysis} />
      <div className="flex justify-between">
        <button type="button" className="btn btn-quiet" onClick={duplicate}>
          <Copy />
          {t.duplicate}
        </button>
        <button type="button" className="btn btn-quiet" onClick={() => deleteSpells([id], language)}>
          <Trash2 />
          {t.delete}
        </button>
      </div>
    </div>
  );
});

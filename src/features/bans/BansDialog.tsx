import { Link } from 'lucide-react';
import { useMemo } from 'react';
import { BAN_LINK } from '../../formats/links/ban-link';
import { writeLink } from '../../formats/links/envelope';
import { reviewText } from '../../i18n/en/review';
import { shellText } from '../../i18n/en/shell';
import type { WordRef } from '../../rules/analysis/notes';
import { BASE } from '../../rules/design/homebrew';
import { EDITIONS } from '../../rules/vocabulary';
import { ALL_WORDS } from '../../rules/words/all-words';
import { useLanguage, useText } from '../../state/language';
import { allowWord, banWord } from '../../state/records/campaigns';
import { linkBase } from '../../state/settings';
import { useSpellLists } from '../../state/spell-lists';
import { useCampaign } from '../../state/tab/campaign';
import { copyLink } from '../../ui/browser/copy-link';
import { Dialog } from '../../ui/kit/Dialog';
import { WordListEditor } from '../../ui/spell/fields/WordListEditor';

export default function BansDialog({ onClose }: { onClose(): void }) {
  const language = useLanguage();
  const t = useText(reviewText).bans;
  const shell = useText(shellText);
  const { id, banned } = useCampaign();
  const spells = useSpellLists(true);
  const offered = useMemo(() => {
    const bases = new Set(EDITIONS.flatMap((edition) => [...(spells?.[edition].keys() ?? [])]));
    return [...ALL_WORDS, ...Array.from(bases, (id): WordRef => ({ kind: 'effect', id: BASE + id }))];
  }, [spells]);
  return (
    <Dialog title={t.title} onClose={onClose} width="34rem">
      <div className="grid grid-cols-1 gap-4">
        <p>{t.intro}</p>
        <WordListEditor
          words={banned}
          offered={offered}
          labels={{ ...t, add: t.ban, remove: t.allow }}
          onAdd={(word) => banWord(id, word)}
          onRemove={(word) => allowWord(id, word)}
        />
        <div className="flex justify-end gap-2">
          <button
            type="button"
            className="btn"
            onClick={() => copyLink(writeLink(BAN_LINK, { banned }, linkBase()), language)}
          >
            <Link />
            {shell.copyLink}
          </button>
          <button type="button" className="btn btn-primary" onClick={onClose}>
            {shell.done}
          </button>
        </div>
      </div>
    </Dialog>
  );
}

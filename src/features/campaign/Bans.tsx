import { useMemo } from 'react';
import type { Campaign } from '../../formats/schema/records';
import { reviewText } from '../../i18n/en/review';
import type { WordRef } from '../../rules/analysis/notes';
import { BASE } from '../../rules/design/homebrew';
import { EDITIONS } from '../../rules/vocabulary';
import { ALL_WORDS } from '../../rules/words/all-words';
import { useText } from '../../state/language';
import { allowWord, banWord } from '../../state/records/campaigns';
import { useSpellLists } from '../../state/spell-lists';
import { WordListEditor } from '../../ui/spell/fields/WordListEditor';

export function Bans({ campaign: { id, banned } }: { campaign: Campaign }) {
  const t = useText(reviewText).bans;
  const spells = useSpellLists(true);
  const offered = useMemo(() => {
    const bases = new Set(EDITIONS.flatMap((edition) => [...(spells?.[edition].keys() ?? [])]));
    return [...ALL_WORDS, ...Array.from(bases, (id): WordRef => ({ kind: 'effect', id: BASE + id }))];
  }, [spells]);
  return (
    <WordListEditor
      words={banned}
      offered={offered}
      labels={{ ...t, none: '', add: t.ban, remove: t.allow }}
      onAdd={(word) => banWord(id, word)}
      onRemove={(word) => allowWord(id, word)}
    />
  );
}

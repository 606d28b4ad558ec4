import { memo } from 'react';
import { finderText } from '../../i18n/en/finder';
import { titleOf } from '../../present/titles';
import { analyze } from '../../rules/analysis/analyze';
import { wordsKey } from '../../rules/design/same-spell';
import type { Found } from '../../rules/finder/find';
import { useLanguage, useNames, useText } from '../../state/language';
import { useKept } from '../../state/tab/kept';
import { Select } from '../../ui/kit/Select';
import { SpellView } from '../../ui/spell/SpellView';
import { PickButton } from './PickButton';
import type { Fold } from './use-search';

interface Props {
  fold: Fold;
  /** A fold grows in place while results stream in, so its size is what tells a change. */
  size: number;
}

export const FoldDetail = memo(function FoldDetail({ fold: { variants, viewpoint }, size }: Props) {
  const language = useLanguage();
  const t = useText(finderText);
  const n = useNames();
  const [kept, setKept] = useKept('finder variant', '');
  const chosen = Math.max(
    0,
    variants.findIndex(({ design }) => wordsKey(design) === kept),
  );
  const { design } = variants[chosen] ?? variants[0];
  const label = ({ design, damage, backfire }: Found) => {
    const note = backfire ? t.backfires[backfire] : damage > 0 && t.average(damage);
    return note ? n.aside(titleOf(design, language), note) : titleOf(design, language);
  };
  return (
    <div className="grid grid-cols-1 gap-3">
      <div className="flex flex-wrap items-end gap-1.5">
        {size > 1 && (
          <div className="min-w-0 grow basis-56">
            <Select
              labelled
              label={t.variant}
              value={chosen}
              options={variants.map((found, i) => [i, label(found)])}
              onChange={(index) => setKept(wordsKey((variants[index] ?? variants[0]).design))}
            />
          </div>
        )}
        <PickButton design={design} labelled />
      </div>
      <SpellView analysis={analyze(design, viewpoint)} />
    </div>
  );
});

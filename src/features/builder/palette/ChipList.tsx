import { memo } from 'react';
import { builderText } from '../../../i18n/en/builder';
import type { Analysis } from '../../../rules/analysis/analyze';
import { groupBy } from '../../../rules/group-by';
import { useLanguage, useText } from '../../../state/language';
import { CHIP_HELP_ID, Chip } from './Chip';
import { chipState } from './chip-state';
import type { PaletteEntry } from './palette-entries';

interface Props {
  entries: PaletteEntry[];
  analysis: Analysis;
  /** Search results keep their order, and have no headings. */
  grouped: boolean;
  onlyFitting: boolean;
  onShowAll(): void;
}

export const ChipList = memo(function ChipList({ entries, analysis, grouped, onlyFitting, onShowAll }: Props) {
  const language = useLanguage();
  const t = useText(builderText);
  const chips = entries
    .map((entry) => ({ entry, ...chipState(analysis, entry.word, language) }))
    .filter(({ misfit }) => !onlyFitting || !misfit);
  const groups = groupBy(chips, ({ entry }) => (grouped ? entry.group : ''));
  if (chips.length === 0) {
    return (
      <p className="grid justify-items-center gap-2 py-6 text-muted">
        {t.noMatch}
        <button type="button" className="btn text-ink" onClick={onShowAll}>
          {t.clearFilters}
        </button>
      </p>
    );
  }
  return [...groups].map(([group, members], i) => (
    <div key={group} className="chip-group" style={{ containIntrinsicHeight: `auto ${members.length * 2.75 + 2}rem` }}>
      {i === 0 && (
        <p id={CHIP_HELP_ID} hidden>
          {t.chipHelp}
        </p>
      )}
      {group && <h2 className="eyebrow px-2 pt-3 pb-1">{group}</h2>}
      <ul data-of={group && members[0]?.entry.word.kind}>
        {members.map((chip) => (
          <Chip key={`${chip.entry.word.kind} ${chip.entry.word.id}`} {...chip} tabStop={chip === chips[0]} />
        ))}
      </ul>
    </div>
  ));
});

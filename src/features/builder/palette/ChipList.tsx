import { memo } from 'react';
import { builderText } from '../../../i18n/en/builder';
import { groupBy } from '../../../rules/group-by';
import { useText } from '../../../state/language';
import { CHIP_HELP_ID, Chip } from './Chip';
import type { chipState } from './chip-state';
import type { PaletteEntry } from './palette-entries';

interface Props {
  chips: ({ entry: PaletteEntry } & ReturnType<typeof chipState>)[];
  /** Search results keep their order, and have no headings. */
  grouped: boolean;
  onShowAll(): void;
}

export const ChipList = memo(function ChipList({ chips, grouped, onShowAll }: Props) {
  const t = useText(builderText);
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
    <div key={group}>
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

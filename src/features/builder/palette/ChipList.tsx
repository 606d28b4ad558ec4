import { type CSSProperties, memo } from 'react';
import { builderText } from '../../../i18n/en/builder';
import { groupBy } from '../../../rules/group-by';
import { useText } from '../../../state/language';
import { CHIP_HELP_ID, Chip } from './Chip';
import type { chipState } from './chip-state';
import type { PaletteEntry } from './palette-entries';
import { TargetGrid } from './TargetGrid';

interface Props {
  chips: ({ entry: PaletteEntry } & ReturnType<typeof chipState>)[];
  /** Search results keep their order, and have no headings. */
  grouped: boolean;
  onShowAll(): void;
}

const Heading = memo(function Heading({ entry: { group, glyph, icon: Icon } }: { entry: PaletteEntry }) {
  return (
    <h2 className="eyebrow palette-heading" data-school={glyph.school} data-energy={glyph.energy}>
      {Icon && <Icon />}
      {group}
    </h2>
  );
});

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
  return [...groups].map(([group, members], i) => {
    const drawn = members.map((chip) => ({ ...chip, tabStop: chip === chips[0] }));
    const first = members[0]?.entry;
    const targets = grouped && first?.word.kind === 'target';
    return (
      <div
        key={group}
        className={group && !targets ? 'palette-group' : undefined}
        style={{ '--chips': members.length } as CSSProperties}
      >
        {i === 0 && (
          <p id={CHIP_HELP_ID} hidden>
            {t.chipHelp}
          </p>
        )}
        {group && first && <Heading entry={first} />}
        {targets ? (
          <TargetGrid chips={drawn} />
        ) : (
          drawn.map((chip) => <Chip key={`${chip.entry.word.kind} ${chip.entry.word.id}`} {...chip} />)
        )}
      </div>
    );
  });
});

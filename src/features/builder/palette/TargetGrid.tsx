import { builderText } from '../../../i18n/en/builder';
import { groupBy } from '../../../rules/group-by';
import { useNames, useText } from '../../../state/language';
import { Glyph } from '../../../ui/spell/Glyph';
import { Chip, type ChipProps } from './Chip';
import { SIZES } from './target-cell';

/** Target words that come in sizes, a row for each shape. The others stand above them as tiles. */
export function TargetGrid({ chips }: { chips: ChipProps[] }) {
  const { sizes } = useText(builderText);
  const n = useNames();
  const tiles = chips.filter(({ entry }) => !entry.cell);
  const rows = groupBy(
    chips.filter(({ entry }) => entry.cell),
    ({ entry }) => entry.cell?.family,
  );
  const draw = (chip: ChipProps) => <Chip key={chip.entry.word.id} {...chip} inGrid />;
  return (
    <>
      {tiles.length > 0 && <div className="target-tiles">{tiles.map(draw)}</div>}
      {rows.size > 0 && (
        <div className="target-row text-center text-[0.8125rem] text-muted" aria-hidden="true">
          {SIZES.map((size) => (
            <span key={size} data-size={size}>
              {sizes[size]}
            </span>
          ))}
        </div>
      )}
      {[...rows].map(([family, row]) => (
        <div key={family} className="target-row">
          <span className="flex items-center gap-1.5 text-[0.9375rem] leading-tight font-semibold" aria-hidden="true">
            <Glyph kind="target" look={{ text: '', aim: row.at(-1)?.entry.glyph.aim }} />
            {family && n.families[family]}
          </span>
          {row.map(draw)}
        </div>
      ))}
    </>
  );
}

import { ArrowLeftRight, Plus } from 'lucide-react';
import { dayText } from '../../../i18n/en/day';
import { castTitle } from '../../../present/day';
import type { Slot } from '../../../rules/character/day/day';
import { SLOT_KINDS } from '../../../rules/character/day/day';
import type { DayEntry, DayLevel } from '../../../rules/character/day/layout';
import { lowestSlotLeft } from '../../../rules/character/day/spend';
import { canGiveUp } from '../../../rules/character/day/swaps';
import { useLanguage, useText } from '../../../state/language';
import { castDesign } from '../../../state/records/day';
import { LineButton, SpellLine } from './SpellLine';
import type { Today } from './today';

interface Props {
  today: Today;
  onOpen(entry: string): void;
  onFill(slot: Slot): void;
}

function EntryRow({
  today: {
    character,
    day,
    layout: { caster },
  },
  entry,
  onOpen,
}: Omit<Props, 'onFill'> & { entry: DayEntry }) {
  const language = useLanguage();
  const t = useText(dayText);
  const { id, analysis, preparation, fills, misfits } = entry;
  const own = analysis.shown?.slot ?? 0;
  const slot = preparation ? own : lowestSlotLeft(caster, day, own);
  const isSpent = Boolean(preparation?.spent) || slot === null;
  const tags = preparation && [preparation.kind !== 'class' && t.kinds[preparation.kind], fills > 1 && t.twoSlots];
  return (
    <li className="flex items-center gap-1 border-t border-line/70 first:border-t-0">
      <LineButton aria-haspopup="dialog" onClick={() => onOpen(id)}>
        <SpellLine analysis={analysis} tags={tags} misfits={misfits} spent={preparation?.spent} />
        {preparation && canGiveUp(preparation, caster) && (
          <ArrowLeftRight role="img" aria-label={t.swapShort} className="size-4 flex-none text-muted" />
        )}
      </LineButton>
      {misfits.length === 0 && (
        // It stays a button once spent, so that it keeps the focus.
        <button
          type="button"
          className={`btn min-h-11 min-w-18 flex-none flex-col gap-0 leading-tight ${isSpent ? 'btn-quiet' : 'border-accent text-accent'}`}
          aria-label={isSpent ? undefined : t.castNamed(castTitle(analysis, language))}
          aria-disabled={isSpent}
          onClick={() => isSpent || castDesign(character.id, analysis, preparation && { preparation: id })}
        >
          {isSpent ? t.spent : t.cast}
          {slot !== null && slot > own && <span className="text-xs font-normal">{t.slotOf(slot)}</span>}
        </button>
      )}
    </li>
  );
}

export function LevelSection({
  today,
  level: { level, atWill, total, left, entries, open },
  onOpen,
  onFill,
}: Props & { level: DayLevel }) {
  const t = useText(dayText);
  return (
    <section aria-label={t.level(level)} className="break-inside-avoid pb-3">
      <div className="flex items-baseline justify-between border-b-2 border-ink/70 px-1">
        <h2 className="font-serif text-lg font-bold">{t.level(level)}</h2>
        <p className="text-sm font-semibold text-muted tabular-nums">
          {atWill ? t.atWill : total > 0 && t.left(left, total)}
        </p>
      </div>
      <ul>
        {entries.map((entry) => (
          <EntryRow key={entry.id} today={today} entry={entry} onOpen={onOpen} />
        ))}
        {SLOT_KINDS.filter((kind) => open[kind] > 0).map((kind) => (
          <li key={kind} className="flex border-t border-line/70 first:border-t-0">
            <LineButton aria-haspopup="dialog" onClick={() => onFill({ level, kind })}>
              <span className="flex-1 text-left text-muted">{t.open[kind](open[kind])}</span>
              <span className="flex items-center gap-1 font-semibold text-accent">
                <Plus className="size-4" /> {t.fill}
              </span>
            </LineButton>
          </li>
        ))}
      </ul>
      {!today.layout.prepares && entries.length === 0 && <p className="px-1 pt-2 text-sm text-muted">{t.noneKnown}</p>}
    </section>
  );
}

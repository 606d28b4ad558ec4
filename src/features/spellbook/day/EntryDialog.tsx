import { useState } from 'react';
import { dayText } from '../../../i18n/en/day';
import { cardOf } from '../../../present/card/card';
import { castTitle, misfitText } from '../../../present/day';
import { reanalyze } from '../../../rules/analysis/analyze';
import type { Preparation } from '../../../rules/character/day/day';
import { spellMisfits } from '../../../rules/character/day/fit';
import type { DayEntry } from '../../../rules/character/day/layout';
import { slotsLeft, usesOf } from '../../../rules/character/day/spend';
import { canGiveUp, swapsFor } from '../../../rules/character/day/swaps';
import type { FeatChoice } from '../../../rules/design/design';
import { wordsKey } from '../../../rules/design/same-spell';
import type { Analysis } from '../../../rules/model';
import { useLanguage, useText } from '../../../state/language';
import { castDesign, emptySlot, markSpent } from '../../../state/records/day';
import { Callout } from '../../../ui/kit/Callout';
import { Dialog } from '../../../ui/kit/Dialog';
import { Select } from '../../../ui/kit/Select';
import { SpellCard } from '../../../ui/spell/card/SpellCard';
import { FurtherFeats } from '../../../ui/spell/fields/FurtherFeats';
import { LineButton, SpellLine } from './SpellLine';
import type { Today } from './today';

interface Props {
  today: Today;
  entry: DayEntry;
  onClose(): void;
}

/** A spell that she knows, cast from a slot of her choice and with any of her feats. */
function KnownChoices({
  today: { character, day, layout },
  entry,
  feats,
  onFeats,
  onClose,
}: Props & { feats: readonly FeatChoice[]; onFeats(feats: readonly FeatChoice[]): void }) {
  const t = useText(dayText);
  const [chosen, setChosen] = useState<number | null>(null);
  const { analysis, misfits } = entry;
  const least = analysis.shown?.slot ?? 0;
  const levels = layout.levels
    .filter(({ level }) => level >= least && slotsLeft(layout.caster, day, level) > 0)
    .toReversed();
  const slot = (levels.find(({ level }) => level === chosen) ?? levels[0])?.level;
  function cast() {
    castDesign(character.id, analysis, { slot });
    onClose();
  }
  return (
    <>
      <FurtherFeats analysis={analysis} added={feats} onChange={onFeats} />
      {feats.length > 0 && <p className="text-sm text-muted">{t.slower}</p>}
      {slot === undefined ? (
        <Callout tone="warn">{t.noneLeft(least)}</Callout>
      ) : (
        <div className="flex gap-2">
          <Select
            label={t.slot}
            className="min-w-0 flex-1"
            value={slot}
            options={levels.map(({ level, atWill, left, total }) => [
              level,
              `${t.slotOf(level)} · ${atWill ? t.atWill : t.left(left, total)}`,
            ])}
            onChange={setChosen}
          />
          <button type="button" className="btn btn-primary min-w-24 flex-none" onClick={cast}>
            {misfits.length ? t.castAnyway : t.cast}
          </button>
        </div>
      )}
    </>
  );
}

function PreparedChoices({
  today: { character, viewpoint, book, layout },
  entry: { id, analysis, misfits },
  preparation,
  onClose,
}: Props & { preparation: Preparation }) {
  const t = useText(dayText);
  const { spent, level } = preparation;
  const isAtWill = layout.levels.some((own) => own.level === level && own.atWill);
  const swaps = canGiveUp(preparation, layout.caster) ? swapsFor(level, viewpoint, book) : [];
  const closing = (act: () => void) => () => {
    act();
    onClose();
  };
  const cast = (spell: Analysis) => closing(() => castDesign(character.id, spell, { preparation: id }));
  return (
    <>
      <div className="flex flex-wrap gap-2 *:flex-auto">
        {!spent && analysis.shown && (
          <button type="button" className="btn btn-primary" onClick={cast(analysis)}>
            {misfits.length ? t.castAnyway : t.cast}
          </button>
        )}
        {(spent || !isAtWill) && (
          <button type="button" className="btn" onClick={closing(() => markSpent(character.id, id, !spent))}>
            {spent ? t.restore : t.markSpent}
          </button>
        )}
        {(!spent || misfits.length > 0) && (
          <button type="button" className="btn" onClick={closing(() => emptySlot(character.id, id))}>
            {t.empty}
          </button>
        )}
      </div>
      {swaps.length > 0 && (
        <div>
          <h3 className="eyebrow border-b border-line px-1 pb-1">{t.swap}</h3>
          <ul>
            {swaps.map((swap) => (
              <li key={wordsKey(swap.spell.design)} className="flex border-t border-line/70 first:border-t-0">
                <LineButton onClick={cast(swap)}>
                  <SpellLine analysis={swap} tags={[usesOf(swap) > 0 && t.usesSpent(usesOf(swap))]} />
                  <span className="font-semibold text-accent">{t.cast}</span>
                </LineButton>
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

/** The less usual things to do with a spell of her day, over its card. */
export function EntryDialog({ today, entry: plain, onClose }: Props) {
  const language = useLanguage();
  const [feats, setFeats] = useState<readonly FeatChoice[]>([]);
  const analysis = feats.length ? reanalyze(plain.analysis, { addedFeats: feats }) : plain.analysis;
  const entry = feats.length ? { ...plain, analysis, misfits: spellMisfits(analysis) } : plain;
  const shared = { today, entry, onClose };
  return (
    <Dialog title={castTitle(analysis, language)} width="36rem" onClose={onClose}>
      <div className="grid grid-cols-1 gap-3">
        {entry.misfits.map(
          (misfit) =>
            misfit.code !== 'fault' && (
              <Callout key={misfit.code} tone="bad">
                {misfitText(misfit, language)}
              </Callout>
            ),
        )}
        {entry.preparation ? (
          <PreparedChoices {...shared} preparation={entry.preparation} />
        ) : (
          <KnownChoices {...shared} feats={feats} onFeats={setFeats} />
        )}
        <SpellCard card={cardOf(analysis, language)} />
      </div>
    </Dialog>
  );
}

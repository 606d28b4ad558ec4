import { dayText } from '../../i18n/en/day';
import type { Day } from '../../rules/character/day/day';
import { FRESH_DAY } from '../../rules/character/day/day';
import { rollCasting } from '../../rules/character/day/outcome';
import type { Refusal } from '../../rules/character/day/spend';
import { afterCasting, type CastFrom, withoutCasting } from '../../rules/character/day/spend';
import type { Analysis } from '../../rules/model';
import { rollDie } from '../dice';
import { currentLanguage } from '../language';
import { same } from '../storage/merge';
import { recordsOf, stamp } from '../storage/records';
import { update } from '../storage/write';
import { showToast } from '../tab/toast';

const words = () => currentLanguage().text(dayText);

const changeDay = (id: string, change: (day: Day) => Day) =>
  update('characters', id, ({ day = FRESH_DAY }) => ({ day: change(day) }));

const shownDay = (id: string) => recordsOf('characters').find((own) => own.id === id)?.day ?? FRESH_DAY;

/** Says what was done, with a way back for as long as the day stays as this left it. */
export async function changeWithUndo(id: string, text: string, change: (day: Day) => Day): Promise<void> {
  let before = FRESH_DAY;
  const stored = await changeDay(id, (day) => {
    before = day;
    return change(day);
  });
  function run() {
    const isUntouched = (day: Day) => same(day, change(before));
    if (isUntouched(shownDay(id))) changeDay(id, (day) => (isUntouched(day) ? before : day));
    else showToast({ text: words().tooLate, tone: 'bad' });
  }
  if (stored) showToast({ text, action: { label: words().undo, run } });
}

/**
 * Spends the slot and the meta word uses, rolls, and starts what lasts. The cost is worked out again from the stored day,
 * so a slot that another tab has just spent is refused. Answers whether she cast it.
 */
export async function castDesign(id: string, analysis: Analysis, source: CastFrom = {}): Promise<boolean> {
  const rolled = { id: stamp().id, faces: rollCasting(analysis, rollDie) };
  let refusal: Refusal | undefined;
  showToast(null);
  const stored = await changeDay(id, (day) => {
    const after = afterCasting(day, analysis, source, rolled);
    refusal = typeof after === 'string' ? after : undefined;
    return typeof after === 'string' ? day : after;
  });
  if (refusal) showToast({ text: words().refusals[refusal], tone: 'bad' });
  return stored && !refusal;
}

export const undoCasting = (id: string, casting: string) => changeDay(id, (day) => withoutCasting(day, casting));

export const dismissCasting = (id: string) => changeDay(id, ({ last: _, ...day }) => day);

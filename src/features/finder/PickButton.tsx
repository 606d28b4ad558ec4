import { Star } from 'lucide-react';
import type { PickedSpell } from '../../formats/schema/settings';
import { finderText } from '../../i18n/en/finder';
import { titleOf } from '../../present/titles';
import { sameWords } from '../../rules/design/same-spell';
import { useLanguage, useText } from '../../state/language';
import { useSettings } from '../../state/settings';

const isSame = (a: PickedSpell, b: PickedSpell) => a.class === b.class && sameWords(a.design, b.design);

export function PickButton({
  spell,
  labelled,
  tabIndex,
}: {
  spell: PickedSpell;
  labelled?: boolean;
  tabIndex?: number;
}) {
  const t = useText(finderText);
  const title = titleOf(spell.design, useLanguage());
  const picked = useSettings(({ picks }) => picks.some((pick) => isSame(pick, spell)));
  const toggle = () =>
    useSettings.setState(({ picks }) => ({
      picks: picked ? picks.filter((pick) => !isSame(pick, spell)) : [...picks, spell],
    }));
  return (
    <button
      type="button"
      className={labelled ? 'btn' : 'btn btn-quiet flex-none text-lg'}
      aria-label={labelled ? undefined : (picked ? t.unpick : t.pick)(title)}
      aria-pressed={labelled && picked}
      tabIndex={tabIndex}
      onClick={toggle}
    >
      <Star className={picked ? 'fill-current text-accent' : ''} />
      {labelled && t.onSheet}
    </button>
  );
}

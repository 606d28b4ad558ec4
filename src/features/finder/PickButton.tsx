import { Star } from 'lucide-react';
import { finderText } from '../../i18n/en/finder';
import { titleOf } from '../../present/titles';
import type { Design } from '../../rules/design/design';
import { sameWords } from '../../rules/design/same-spell';
import { useLanguage, useText } from '../../state/language';
import { starDesign, starSpell, useSpells } from '../../state/records/spells';
import { useCharacter } from '../../state/tab/character';

/** The star that saves a spell in her book, starred. */
export function PickButton({ design, labelled, tabIndex }: { design: Design; labelled?: boolean; tabIndex?: number }) {
  const t = useText(finderText);
  const title = titleOf(design, useLanguage());
  const character = useCharacter();
  const starred = useSpells().filter((spell) => spell.starred && sameWords(spell.design, design));
  const picked = starred.length > 0;
  const toggle = () =>
    picked ? Promise.all(starred.map(({ id }) => starSpell(id, false))) : starDesign(character, design);
  return (
    <button
      type="button"
      className={labelled ? 'btn' : 'btn btn-quiet flex-none text-lg'}
      aria-label={labelled ? undefined : (picked ? t.unpick : t.pick)(title)}
      aria-pressed={labelled && picked}
      tabIndex={tabIndex}
      onClick={toggle}
    >
      <Star className={picked ? 'fill-current text-accent' : ''} /> {labelled && t.keep}
    </button>
  );
}

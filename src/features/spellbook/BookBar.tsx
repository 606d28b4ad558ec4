import type { LucideIcon } from 'lucide-react';
import { FileUp, Pencil, Plus, Share2 } from 'lucide-react';
import type { Character, SavedSpell } from '../../formats/schema/records';
import { libraryText } from '../../i18n/en/library';
import { shellText } from '../../i18n/en/shell';
import { casterChoiceLine, characterTitle } from '../../present/character';
import { useLanguage, useText } from '../../state/language';
import { addCharacter } from '../../state/records/characters';
import { chooseCharacter, useCharacters } from '../../state/tab/character';
import { openPanel } from '../../state/tab/panel';
import { Select } from '../../ui/kit/Select';

/** Whose book it is, and what can be done with it as a whole. */
export function BookBar({ character, spells }: { character: Character; spells: SavedSpell[] }) {
  const language = useLanguage();
  const t = useText(libraryText);
  const { actions } = useText(shellText);
  const characters = useCharacters();
  const button = (label: string, Icon: LucideIcon, onClick: () => void) => (
    <button type="button" className="btn" aria-haspopup="dialog" onClick={onClick}>
      <Icon className="max-sm:hidden" /> {label}
    </button>
  );
  async function add() {
    await addCharacter();
    openPanel({ name: 'character' });
  }

  return (
    <>
      <div>
        <h1 className={characters.length > 1 ? 'sr-only' : 'page-title max-md:text-2xl'}>
          {characterTitle(character, language)}
        </h1>
        {characters.length > 1 && (
          <Select
            className="field-sizing-content -ml-1 w-auto max-w-full border-transparent bg-transparent pl-0 font-serif text-2xl font-semibold md:text-3xl"
            label={t.character}
            value={character.id}
            options={characters.map((other) => [other.id, other.name || casterChoiceLine(other.caster, language)])}
            onChange={chooseCharacter}
          />
        )}
        <p className="text-muted">
          {casterChoiceLine(character.caster, language)} · {t.spells(spells.length)}
        </p>
      </div>
      <div className="actions sm:*:flex-none sm:*:px-3">
        {button(t.editCharacter, Pencil, () => openPanel({ name: 'character' }))}
        {button(t.newCharacter, Plus, add)}
        {button(t.import, FileUp, () => openPanel({ name: 'import' }))}
        {button(actions.export, Share2, () => openPanel({ name: 'export-book', book: { ...character, spells } }))}
      </div>
    </>
  );
}

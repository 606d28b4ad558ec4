import { Plus, Trash2 } from 'lucide-react';
import { Fragment, useState } from 'react';
import { libraryText } from '../../i18n/en/library';
import { shellText } from '../../i18n/en/shell';
import { characterLine, characterTitle } from '../../present/character';
import { DESIGN_LIMITS } from '../../rules/design/design';
import { casterUnder } from '../../rules/rulesets/by-id';
import { ALL_WORDS } from '../../rules/words/all-words';
import { useLanguage, useText } from '../../state/language';
import {
  addCharacter,
  changeCaster,
  chooseClass,
  forgetWord,
  learnWord,
  removeCharacter,
  renameCharacter,
} from '../../state/records/characters';
import { offerUndo } from '../../state/records/undo';
import { isUndescribed } from '../../state/storage/defaults';
import { chooseCharacter, useCharacter, useCharacters, useHomebrew } from '../../state/tab/character';
import { useDraft } from '../../state/tab/draft';
import { Dialog } from '../../ui/kit/Dialog';
import { Field } from '../../ui/kit/Field';
import { Select } from '../../ui/kit/Select';
import { CasterFields } from '../../ui/spell/fields/CasterFields';
import { WordListEditor } from '../../ui/spell/fields/WordListEditor';

/** Who casts. Each field is stored as it is changed. */
export default function CharacterDialog({ onClose }: { onClose(): void }) {
  const language = useLanguage();
  const t = useText(libraryText);
  const shell = useText(shellText);
  const character = useCharacter();
  const characters = useCharacters();
  const homebrew = useHomebrew();
  const { id, name, caster, known = [] } = character;
  const { edition } = casterUnder(
    caster,
    useDraft(({ design }) => design.rules),
  );
  const [wasDescribed] = useState(!isUndescribed(character) || characters.length > 1);

  async function remove() {
    const removed = await removeCharacter(id);
    onClose();
    offerUndo(removed, t.bookDeleted(characterTitle(character, language)));
  }

  return (
    <Dialog title={t.character} onClose={onClose}>
      <form
        className="grid grid-cols-1 gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          onClose();
        }}
      >
        {characters.length > 1 && (
          <Select
            labelled
            label={t.inUse}
            value={id}
            options={characters.map((other) => [other.id, characterLine(other, language)])}
            onChange={chooseCharacter}
          />
        )}
        <Fragment key={id}>
          <CasterFields
            caster={caster}
            edition={edition}
            homebrew={homebrew}
            onClass={(choice) => chooseClass(id, choice, edition)}
            onChange={(change) => changeCaster(id, change)}
          />
          <Field label={t.characterName}>
            {(field) => (
              <input
                {...field}
                autoComplete="off"
                maxLength={DESIGN_LIMITS.name}
                value={name}
                onChange={({ target }) => renameCharacter(id, target.value)}
              />
            )}
          </Field>
          <details>
            <summary className="py-2.5 text-sm font-semibold">{t.known.title}</summary>
            <p className="mb-2 text-sm text-muted">{t.known.hint}</p>
            <WordListEditor
              words={known}
              offered={ALL_WORDS}
              labels={t.known}
              onAdd={(word) => learnWord(id, word)}
              onRemove={(word) => forgetWord(id, word)}
            />
          </details>
        </Fragment>
        <div className="flex flex-wrap gap-1">
          {wasDescribed && (
            <>
              <button type="button" className="btn btn-quiet" onClick={addCharacter}>
                <Plus /> {t.newCharacter}
              </button>
              <button type="button" className="btn btn-quiet" aria-label={t.deleteCharacter} onClick={remove}>
                <Trash2 /> {t.delete}
              </button>
            </>
          )}
          <button type="submit" className="btn btn-primary ml-auto">
            {shell.done}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

import { useState } from 'react';
import { BOOK_LIMITS } from '../../formats/limits';
import type { SavedSpell } from '../../formats/schema/records';
import { readTags, tagsFit } from '../../formats/schema/tags';
import { libraryText } from '../../i18n/en/library';
import { useText } from '../../state/language';
import { tagSpell } from '../../state/records/spells';
import { Field } from '../../ui/kit/Field';

/** Saves the tags as they are typed. */
export function TagsField({ spell }: { spell: SavedSpell }) {
  const t = useText(libraryText);
  const [typed, setTyped] = useState<string | null>(null);
  const fits = tagsFit(readTags(typed ?? ''));

  function change(text: string) {
    setTyped(text);
    const tags = readTags(text);
    if (tagsFit(tags)) tagSpell(spell.id, tags, typed !== null && fits ? readTags(typed) : spell.tags);
  }

  return (
    <Field label={t.tags} hint={t.tagsHint} error={fits ? undefined : t.tagsTooMany(BOOK_LIMITS.tags, BOOK_LIMITS.tag)}>
      {(field) => (
        <input
          {...field}
          autoComplete="off"
          value={typed ?? spell.tags.join(', ')}
          onChange={({ target }) => change(target.value)}
          onBlur={() => fits && setTyped(null)}
        />
      )}
    </Field>
  );
}

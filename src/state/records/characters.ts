import type { Homebrew } from '../../formats/schema/records';
import type { WordRef } from '../../rules/analysis/notes';
import type { Caster } from '../../rules/design/design';
import type { CasterChoice } from '../../rules/viewpoint';
import type { ClassId, Edition } from '../../rules/vocabulary';
import { dropBlankCharacters, ensureCharacter } from '../storage/defaults';
import { missingFrom, withMissing } from '../storage/merge';
import { blankCharacter } from '../storage/records';
import type { Removed } from '../storage/write';
import { update, write } from '../storage/write';
import { campaignInUse, chooseCharacter } from '../tab/character';

export const renameCharacter = (id: string, name: string) => update('characters', id, () => ({ name }));

export const changeCaster = (id: string, change: Partial<CasterChoice>) =>
  update('characters', id, ({ caster }) => ({ caster: { ...caster, ...change } }));

export type ClassChoice = ClassId | Extract<Homebrew, { kind: 'class' }> | null;

export const classFields = (choice: ClassChoice): Pick<Caster, 'class' | 'custom'> =>
  typeof choice === 'object' && choice
    ? { class: choice.borrows, custom: choice.class }
    : { class: choice, custom: undefined };

/** A published class, a homebrew one, or none. With a class she plays one edition, whichever rules a spell follows. */
export function chooseClass(id: string, choice: ClassChoice, edition: Edition) {
  return update('characters', id, ({ caster }) => ({
    homebrewClass: typeof choice === 'string' ? undefined : choice?.id,
    caster: {
      ...caster,
      ...classFields(choice),
      edition: choice ? (caster.edition ?? edition) : undefined,
    },
  }));
}

export const learnWord = (id: string, word: WordRef) =>
  update('characters', id, ({ known = [] }) => ({ known: withMissing(known, [word]) }));

export const forgetWord = (id: string, word: WordRef) =>
  update('characters', id, ({ known = [] }) => ({ known: missingFrom([word], known) }));

/** Makes a character in the campaign in use, and turns to her. One who is still blank makes way. */
export async function addCharacter(): Promise<void> {
  const character = blankCharacter(campaignInUse().id);
  const done = await write(async (tables) => {
    await tables.characters.put([character]);
    await dropBlankCharacters(tables, [character]);
  });
  if (done) chooseCharacter(character.id);
}

export async function removeCharacter(id: string): Promise<Removed | undefined> {
  const done = await write(async (tables) => {
    const characters = await tables.characters.remove([id]);
    const own = characters.length ? await tables.spells.where('character', id) : [];
    const spells = await tables.spells.remove(own.map((spell) => spell.id));
    await ensureCharacter(tables);
    return { characters, spells };
  });
  return done?.result;
}

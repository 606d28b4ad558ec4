import { create } from 'zustand';
import type { Character } from '../../formats/schema/records';
import { recordsOf, useRecords } from '../storage/records';
import { browserStorage, tabStorage } from '../storage/web-storage';

const KEY = 'wordspell.character';

const useChosen = create<{ id: string | null }>(() => ({ id: null }));

/** Names the character whom a new tab starts with. */
export const rememberCharacter = (id: string) => browserStorage.set(KEY, id);

/** From now on this tab answers for her. Other tabs keep theirs. */
export function chooseCharacter(id: string): void {
  useChosen.setState({ id });
  tabStorage.set(KEY, id);
  rememberCharacter(id);
}

export function restoreCharacter(): void {
  const { id } = oneOf(recordsOf('characters'), tabStorage.get(KEY) ?? browserStorage.get(KEY));
  useChosen.setState({ id });
  tabStorage.set(KEY, id);
}

/** There is always one of each, even in a browser that stores nothing. */
export const oneOf = <T extends { id: string }>(records: readonly T[], id: string | null) =>
  (records.find((record) => record.id === id) ?? records[0]) as T;

export const characterInUse = (): Character => oneOf(recordsOf('characters'), useChosen.getState().id);

export function useCharacter(): Character {
  const id = useChosen(({ id }) => id);
  return useRecords(({ characters }) => oneOf(characters, id));
}

export const useCharacters = () => useRecords(({ characters }) => characters);

import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Campaign, Character, Homebrew } from '../../formats/schema/records';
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
const oneOf = <T extends { id: string }>(records: readonly T[], id: string | null) =>
  (records.find((record) => record.id === id) ?? records[0]) as T;

export const characterInUse = (): Character => oneOf(recordsOf('characters'), useChosen.getState().id);
export const campaignInUse = (): Campaign => oneOf(recordsOf('campaigns'), characterInUse().campaign);

export function useCharacter(): Character {
  const id = useChosen(({ id }) => id);
  return useRecords(({ characters }) => oneOf(characters, id));
}

export const useCharacters = () => useRecords(({ characters }) => characters);

/** The campaign of the character in use. */
export function useCampaign(): Campaign {
  const { campaign } = useCharacter();
  return useRecords(({ campaigns }) => oneOf(campaigns, campaign));
}

export function useHomebrew(): readonly Homebrew[] {
  const { id } = useCampaign();
  return useRecords(useShallow(({ homebrew }) => homebrew.filter(({ campaign }) => campaign === id)));
}

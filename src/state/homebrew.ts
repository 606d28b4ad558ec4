import type { HomebrewEntry } from '../formats/schema/homebrew-entry';
import { canonical } from '../rules/design/same-spell';
import { useHomebrew } from './homebrew-list';
import type { WithId } from './storage/collection';
import { load, useDatabase, write } from './storage/database';

useDatabase.subscribe(({ homebrew }, before) => {
  if (homebrew !== before.homebrew) useHomebrew.setState({ entries: homebrew?.entries ?? [] });
});
useHomebrew.setState({ entries: useDatabase.getState().homebrew?.entries ?? [] });
load('homebrew');

/** If another tab has changed the entry that was being edited, both versions are kept. */
export const saveHomebrew = (entry: HomebrewEntry, editing?: WithId<HomebrewEntry>) =>
  write(['homebrew'], ({ homebrew }) => {
    const unchanged = editing && canonical(homebrew.get(editing.id)) === canonical(editing);
    homebrew.put(unchanged ? { ...entry, id: editing.id } : entry);
  });

export const removeHomebrew = (id: string) => write(['homebrew'], ({ homebrew }) => homebrew.remove([id]));

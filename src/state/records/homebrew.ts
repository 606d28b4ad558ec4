import type { Homebrew } from '../../formats/schema/records';
import type { HomebrewEntry } from '../../rules/design/homebrew';
import type { Tables } from '../storage/database';
import { merge, withMissing } from '../storage/merge';
import { stamp } from '../storage/records';
import { remove, tellClash, write } from '../storage/write';

/** Stores a record, and brings the casters who play that class up to date. */
async function store({ homebrew, characters }: Tables, record: Homebrew): Promise<void> {
  await homebrew.put([record]);
  if (record.kind !== 'class') return;
  const players = (await characters.all()).filter(({ homebrewClass }) => homebrewClass === record.id);
  await characters.put(
    players.map((player) => ({ ...player, caster: { ...player.caster, class: record.borrows, custom: record.class } })),
  );
}

export const addHomebrew = (campaign: string, entry: HomebrewEntry) =>
  write((tables) => store(tables, { ...entry, ...stamp(), campaign }));

/** Stores what differs between `opened` and `edited`, so that another tab's other changes stand. */
export async function changeHomebrew(record: Homebrew, opened: HomebrewEntry, edited: HomebrewEntry): Promise<boolean> {
  const done = await write(async (tables) => {
    const stored = (await tables.homebrew.get(record.id)) ?? record;
    const { value, clash } = merge<HomebrewEntry>(opened, edited, stored);
    const names = withMissing(stored.formerNames ?? [], [stored.name]).filter((name) => name !== value.name);
    await store(tables, { ...stored, ...value, formerNames: names.length ? names : undefined });
    return clash && stored;
  });
  const theirs = done?.result;
  if (theirs) tellClash(() => write((tables) => store(tables, theirs)));
  return done !== null;
}

export const removeHomebrew = (id: string) => remove('homebrew', [id]);

import type { Homebrew } from '../../formats/schema/records';
import type { HomebrewEntry } from '../../rules/design/homebrew';
import type { Tables } from '../storage/database';
import { merge, withMissing } from '../storage/merge';
import { stamp } from '../storage/records';
import { tellClash, write } from '../storage/write';
import { nextRevision } from './campaigns';

/** A player's own additions do not make his copy of the campaign the newer one. */
async function revise({ campaigns }: Tables, id: string): Promise<void> {
  const campaign = await campaigns.get(id);
  if (campaign && !campaign.joined) await campaigns.put([{ ...campaign, revised: nextRevision(campaign, Date.now()) }]);
}

/** Stores a record, and brings the casters who play that class up to date. */
export async function storeHomebrew(tables: Tables, record: Homebrew): Promise<void> {
  const { homebrew, characters } = tables;
  await homebrew.put([record]);
  await revise(tables, record.campaign);
  if (record.kind !== 'class') return;
  const players = (await characters.all()).filter(({ homebrewClass }) => homebrewClass === record.id);
  await characters.put(
    players.map((player) => ({ ...player, caster: { ...player.caster, class: record.borrows, custom: record.class } })),
  );
}

export const addHomebrew = (campaign: string, entry: HomebrewEntry) =>
  write((tables) => storeHomebrew(tables, { ...entry, ...stamp(), campaign }));

/** Stores what differs between `opened` and `edited`, so that another tab's other changes stand. */
export async function changeHomebrew(record: Homebrew, opened: HomebrewEntry, edited: HomebrewEntry): Promise<boolean> {
  const done = await write(async (tables) => {
    const stored = (await tables.homebrew.get(record.id)) ?? record;
    const { value, clash } = merge<HomebrewEntry>(opened, edited, stored);
    const names = withMissing(stored.formerNames ?? [], [stored.name]).filter((name) => name !== value.name);
    await storeHomebrew(tables, { ...stored, ...value, formerNames: names.length ? names : undefined });
    return clash && stored;
  });
  const theirs = done?.result;
  if (theirs) tellClash(() => write((tables) => storeHomebrew(tables, theirs)));
  return done !== null;
}

export const removeHomebrew = ({ id, campaign }: Homebrew) =>
  write(async (tables) => {
    await tables.homebrew.remove([id]);
    await revise(tables, campaign);
  });

export const restoreHomebrew = (record: Homebrew) => write((tables) => storeHomebrew(tables, record));

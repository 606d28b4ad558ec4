import type { SharedCampaign } from '../../formats/files/campaign';
import { campaignIdOf } from '../../formats/files/campaign';
import type { Campaign, Character } from '../../formats/schema/records';
import type { Table, Tables } from '../storage/database';
import { defaultCampaign, ensureCharacter, isUndescribed } from '../storage/defaults';
import { blankCampaign, stamp } from '../storage/records';
import { write } from '../storage/write';
import { storeHomebrew } from './homebrew';

/** Puts things back as they were. What was done to a character meanwhile stands. */
type Undo = () => Promise<unknown>;

type Member = { id: string; created: number; campaign: string };

const idsOf = (records: readonly { id: string }[]) => records.map(({ id }) => id);

const allIn = async <T extends Member>(table: Table<T>, id: string) =>
  (await table.all()).filter(({ campaign }) => campaign === id);

async function moveTo<T extends Member>(table: Table<T>, ids: readonly string[], campaign: string) {
  const { records } = await table.contents(ids);
  await table.put(records.map((record) => ({ ...record, campaign })));
}

/** Without a campaign, she goes to the unnamed one. */
export const moveCharacter = (id: string, campaign?: string) =>
  write(async (tables) => moveTo(tables.characters, [id], campaign ?? (await defaultCampaign(tables)).id));

/** Its characters, and a player's own homebrew, go to the unnamed campaign. */
async function dissolve(tables: Tables, campaign: Campaign): Promise<() => Promise<void>> {
  const home = (await defaultCampaign(tables)).id;
  const characters = idsOf(await allIn(tables.characters, campaign.id));
  const homebrew = await allIn(tables.homebrew, campaign.id);
  const kept = idsOf(homebrew.filter(({ given }) => campaign.joined && !given));
  await moveTo(tables.characters, characters, home);
  await moveTo(tables.homebrew, kept, home);
  const dropped = await tables.homebrew.remove(idsOf(homebrew).filter((id) => !kept.includes(id)));
  const submissions = await tables.submissions.remove(idsOf(await allIn(tables.submissions, campaign.id)));
  await tables.campaigns.remove([campaign.id]);
  return async () => {
    await tables.campaigns.put([campaign]);
    await tables.homebrew.put(dropped);
    await tables.submissions.put(submissions);
    await moveTo(tables.homebrew, kept, campaign.id);
    await moveTo(tables.characters, characters, campaign.id);
  };
}

/** Deletes a named campaign that she runs, or leaves one that she joined. */
export async function removeCampaign(id: string): Promise<Undo | undefined> {
  const done = await write(async (tables) => {
    const campaign = await tables.campaigns.get(id);
    return campaign?.name ? dissolve(tables, campaign) : undefined;
  });
  const restore = done?.result;
  return restore && (() => write(restore));
}

/** An entry that is still there keeps its record, so that whoever plays a homebrew class follows its changes. */
async function replaceGiven(tables: Tables, campaign: string, entries: readonly SharedCampaign['homebrew'][number][]) {
  const given = (await allIn(tables.homebrew, campaign)).filter(({ given }) => given);
  const unclaimed = new Set(await tables.homebrew.remove(idsOf(given)));
  for (const entry of entries) {
    const named = (name: string) => [...unclaimed].find((old) => old.kind === entry.kind && old.name === name);
    const old = named(entry.name) ?? entry.formerNames?.map(named).find(Boolean);
    if (old) unclaimed.delete(old);
    await storeHomebrew(tables, { ...entry, ...stamp(), ...(old && { id: old.id }), campaign, given: true });
  }
  return given;
}

/** Stores a GM's campaign, or updates the copy of it. `joiner` may be somebody who is not stored yet. */
export async function takeCampaign(shared: SharedCampaign, joiner?: Character): Promise<Undo | undefined> {
  const id = campaignIdOf(shared);
  const { homebrew, ...rules } = shared;
  const done = await write(async (tables) => {
    const before = await tables.campaigns.get(id);
    if (before && !before.joined) return undefined;
    const campaign = { ...blankCampaign(), ...rules, ...(before && { created: before.created }), id, joined: true };
    await tables.campaigns.put([campaign]);
    const given = await replaceGiven(tables, id, homebrew);
    const stored = joiner && (await tables.characters.get(joiner.id));
    if (joiner) await tables.characters.put([{ ...(stored ?? joiner), campaign: id }]);

    return async () => {
      const now = joiner && (await tables.characters.get(joiner.id));
      const home = stored && (await tables.campaigns.get(stored.campaign));
      if (now && home) await moveTo(tables.characters, [now.id], home.id);
      if (now && !stored && isUndescribed(now) && (await tables.spells.where('character', now.id)).length === 0)
        await tables.characters.remove([now.id]);
      if (before) {
        await tables.campaigns.put([before]);
        await replaceGiven(tables, id, given);
      } else await dissolve(tables, campaign);
      await ensureCharacter(tables);
    };
  });
  const restore = done?.result;
  return restore && (() => write(restore));
}

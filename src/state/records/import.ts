import type { Extras } from '../../formats/files/backup';
import type { Book } from '../../formats/files/book';
import { withoutDuplicates } from '../../formats/files/import';
import type { Campaign, Character, Records, TableName } from '../../formats/schema/records';
import { recordFormat, TABLES } from '../../formats/schema/records';
import { DEFAULT_SETTINGS } from '../../formats/schema/settings';
import { readVersioned } from '../../formats/schema/versioned';
import { withSpellIds } from '../../rules/character/day/day';
import { DESIGN_LIMITS, hasWords } from '../../rules/design/design';
import { canonical, designKey } from '../../rules/design/same-spell';
import { changeSettings, useSettings } from '../settings';
import type { Table, Tables } from '../storage/database';
import { defaultCampaign, dropBlankCharacters } from '../storage/defaults';
import { shelveDraft, shelvedDrafts } from '../storage/draft-shelf';
import { classRecordOf, keepLeftover } from '../storage/first-release/collections';
import { starPicks } from '../storage/first-release/picks';
import { withMissing } from '../storage/merge';
import { blankCampaign, stamp } from '../storage/records';
import { write } from '../storage/write';
import { campaignInUse } from '../tab/campaign';
import { chooseCharacter } from '../tab/character';
import { currentDesign, resumeDraft } from '../tab/draft';

export interface ImportPlan {
  book: Book;
  /** The character who takes the spells. Without one, the book becomes a character. */
  into?: string;
  /** Whether she also learns the book's words. */
  learnsWords?: boolean;
}

/** A record keeps the id and the date that it came with, unless the id is taken. */
function stamped<T extends { id?: string; created?: number }>(record: T, taken: Set<string>) {
  const fresh = stamp();
  const id = record.id && !taken.has(record.id) ? record.id : fresh.id;
  taken.add(id);
  return { ...record, id, created: record.created ?? fresh.created };
}

/** Adds the entries that the table lacks. One that was changed since is added beside its other version. */
async function addMissing<T extends { id: string; created: number }>(table: Table<T>, incoming: readonly object[]) {
  const keyOf = (entry: object) => canonical({ ...entry, id: undefined, created: undefined });
  const [present, taken] = [new Set((await table.all()).map(keyOf)), await table.ids()];
  await table.put(incoming.filter((entry) => !present.has(keyOf(entry))).map((entry) => stamped(entry, taken) as T));
}

/** Adds what the campaign lacks. A GM's own outranks a player's copy, which only her link changes. */
function completed(present: Campaign, saved: Extras['campaigns'][number]): Campaign {
  if (saved.joined) return present;
  if (present.joined) return { ...saved, id: present.id, created: present.created };
  const players = new Set(present.roster.map(({ id }) => id));
  const whole = {
    ...present,
    banned: withMissing(present.banned, saved.banned),
    roster: [...present.roster, ...saved.roster.filter(({ id }) => !players.has(id))],
  };
  // What she has taken back since the backup stays taken back.
  if (saved.id === present.id && (saved.revised ?? 0) <= (present.revised ?? 0)) return whole;
  return {
    ...whole,
    name: present.name || saved.name,
    rules: present.rules ?? saved.rules,
    edition: present.edition ?? saved.edition,
    readings: { ...saved.readings, ...present.readings },
    notes: [...new Set([present.notes, saved.notes])].filter(Boolean).join('\n\n').slice(0, DESIGN_LIMITS.notes),
    revised: saved.revised ?? present.revised,
  };
}

/** Answers with the id that each of the backup's campaigns has here. An unnamed one joins this browser's unnamed one. */
async function restoreCampaigns(tables: Tables, { campaigns, banned }: Extras): Promise<Map<string, string>> {
  const ids = new Map<string, string>();
  const taken = await tables.campaigns.ids();
  for (const campaign of [...campaigns, ...(banned.length ? [{ ...blankCampaign(), id: undefined, banned }] : [])]) {
    const known = campaign.id ? await tables.campaigns.get(campaign.id) : undefined;
    const present = known ?? (campaign.name ? undefined : await defaultCampaign(tables));
    const record = present ? completed(present, campaign) : stamped(campaign, taken);
    await tables.campaigns.put([record]);
    if (present?.joined && !record.joined) {
      const given = (await tables.homebrew.all()).filter((entry) => entry.given && entry.campaign === record.id);
      await tables.homebrew.remove(given.map(({ id }) => id));
    }
    if (campaign.id) ids.set(campaign.id, record.id);
  }
  return ids;
}

async function restoreUnreadable(tables: Tables, { unreadable }: Extras): Promise<void> {
  for (const { collection, id, raw } of unreadable) {
    // This version may be able to read what the one that wrote the backup could not.
    const name = TABLES.find((name) => name === collection);
    const reading = readVersioned(recordFormat(name ?? 'leftovers'), raw);
    if (!reading.ok) await keepLeftover(tables, collection, id, raw, reading.failure);
    else if (name) await addMissing(tables[name] as Table<Records[TableName]>, [reading.value]);
  }
}

async function addBook(
  tables: Tables,
  { book, into, learnsWords }: ImportPlan,
  campaign: string,
  spellIds: Set<string>,
) {
  const { spells, ...head } = book;
  const present = into ? await tables.characters.get(into) : undefined;
  const homebrewClass = head.homebrewClass ?? classRecordOf(head.caster, await tables.homebrew.all());
  let owner = present ?? { ...stamped(head, await tables.characters.ids()), campaign, homebrewClass };
  if (present && learnsWords && head.known) owner = { ...owner, known: withMissing(present.known ?? [], head.known) };
  const added = withoutDuplicates(spells, await tables.spells.where('character', owner.id));
  const saved = added.map((spell) => ({
    ...stamped(spell, spellIds),
    character: owner.id,
    changed: spell.changed ?? Date.now(),
  }));
  if (!present) owner = { ...owner, ...withSpellIds(owner, new Map(saved.map(({ id }, at) => [added[at]?.id, id]))) };
  await tables.characters.put([owner]);
  await tables.spells.put(saved);
  return owner;
}

/** Her own settings and draft stay. Those that she never set are taken from the backup. */
function restoreTab({ settings, drafts }: Extras): void {
  for (const name of ['theme', 'language', 'baseUrl'] as const)
    if (settings && useSettings.getState()[name] === DEFAULT_SETTINGS[name]) changeSettings({ [name]: settings[name] });
  const shelved = new Set(shelvedDrafts().map(({ design }) => designKey(design)));
  for (const draft of drafts) if (!shelved.has(designKey(draft.design))) shelveDraft(stamp().id, draft);
  if (drafts[0] && !hasWords(currentDesign())) resumeDraft(drafts[0]);
}

/** Adds books and a backup's extras, all or nothing, and turns to the character who got them. It only ever adds. */
export async function addImport(plans: readonly ImportPlan[], extras?: Extras): Promise<boolean> {
  const own = campaignInUse().id;
  const done = await write(async (tables) => {
    const had = await tables.campaigns.ids();
    const restored = extras ? await restoreCampaigns(tables, extras) : new Map<string, string>();
    const present = await tables.campaigns.ids();
    const campaignOf = ({ campaign = '' }: { campaign?: string }) =>
      restored.get(campaign) ?? (present.has(campaign) ? campaign : own);
    const placed = (entries: { campaign?: string }[]) =>
      entries.map((entry) => ({ ...entry, campaign: campaignOf(entry) }));
    if (extras) {
      await addMissing(
        tables.homebrew,
        placed(extras.homebrew.filter(({ given, campaign = '' }) => !given || !had.has(campaign))),
      );
      await addMissing(tables.submissions, placed(extras.queue));
      await addMissing(tables.verdicts, extras.verdicts);
    }

    const spellIds = await tables.spells.ids();
    const owners: Character[] = [];
    for (const plan of plans) owners.push(await addBook(tables, plan, campaignOf(plan.book), spellIds));
    if (extras) {
      await starPicks(tables, extras.picks, own);
      await restoreUnreadable(tables, extras);
    }
    await dropBlankCharacters(tables, owners);
    return owners[
      Math.max(
        0,
        plans.findIndex(({ book }) => book.id && book.id === extras?.inUse),
      )
    ];
  });
  if (done?.result) chooseCharacter(done.result.id);
  if (done && extras) restoreTab(extras);
  return done !== null;
}

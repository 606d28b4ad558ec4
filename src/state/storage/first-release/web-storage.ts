import { FIRST_DRAFT, FIRST_SETTINGS } from '../../../formats/schema/first-release';
import type { Character } from '../../../formats/schema/records';
import { DEFAULT_SETTINGS } from '../../../formats/schema/settings';
import type { Format } from '../../../formats/schema/versioned';
import type { Caster } from '../../../rules/character/caster';
import { changeSettings } from '../../settings';
import { rememberCharacter } from '../../tab/character';
import type { Tables } from '../database';
import { defaultCampaign } from '../defaults';
import { shelveDraft } from '../draft-shelf';
import { missingFrom, same, withMissing } from '../merge';
import { blankCharacter } from '../records';
import { browserStorage } from '../web-storage';
import { classRecordOf, keepLeftover, migrated, readOld } from './collections';
import { starPicks, unstarPicks } from './picks';

export const isOldKey = (key: string) => /^wordspell\.(draft|settings)(\.spare)*$/.test(key);

/** An old value and what it was when last migrated, if it has changed. Beside one that it could not read, the release used a spare key. */
async function changeOf<T>(tables: Tables, key: string, format: Format<T>): Promise<{ now: T; before?: T } | null> {
  const raw = browserStorage.get(key);
  if (raw === null) return null;
  const seen = (await migrated().get(key))?.raw;
  if (raw !== seen) await migrated().put({ key, raw });
  const [now, before] = [readOld(format, raw), readOld(format, seen)];
  if (now.ok) return raw === seen ? null : { now: now.value, before: before.ok ? before.value : undefined };
  if (raw !== seen) await keepLeftover(tables, 'settings', key, raw, now.failure);
  return changeOf(tables, `${key}.spare`, format);
}

/** Stands for the caster of the old settings, where she was not a book's. */
const OLD_CASTER = 'old-caster';

/** The character who was in use: the open book's, unless the settings described somebody else. */
async function characterFor(tables: Tables, caster: Caster, book: string | undefined): Promise<Character | undefined> {
  const all = await tables.characters.all();
  const open = all.find(({ id }) => id === book);
  if (!caster.class) return open;
  const alike = [...(open ? [open] : []), ...all].find((character) => same(character.caster, caster));
  if (alike) return alike;
  // An old tab saves its caster at each key, and each must not become one more character.
  const last = (await migrated().get(OLD_CASTER))?.raw;
  const made = all.find((character) => same(character, last)) ?? blankCharacter((await defaultCampaign(tables)).id);
  const character = { ...made, caster, homebrewClass: classRecordOf(caster, await tables.homebrew.all()) };
  await tables.characters.put([character]);
  await migrated().put({ key: OLD_CASTER, raw: character });
  return character;
}

/** Migrates the old settings and draft. What goes to web storage is written by `finish`, once the transaction has held. */
export async function migrateWebStorage(tables: Tables): Promise<{ arrived: Character[]; finish(): void }> {
  const settings = await changeOf(tables, 'wordspell.settings', FIRST_SETTINGS);
  const draft = (await changeOf(tables, 'wordspell.draft', FIRST_DRAFT))?.now;
  let inUse: Character | undefined;
  let owners: Character[] = [];

  if (settings) {
    const { now, before } = settings;
    const campaign = await defaultCampaign(tables);
    const lifted = missingFrom(now.banned, before?.banned ?? []);
    const banned = withMissing(missingFrom(lifted, campaign.banned), missingFrom(before?.banned ?? [], now.banned));
    await tables.campaigns.put([{ ...campaign, banned }]);
    if (!same([now.caster, now.book], [before?.caster, before?.book]))
      inUse = await characterFor(tables, now.caster, now.book);
    owners = await starPicks(tables, missingFrom(before?.picks ?? [], now.picks), campaign.id, inUse);
    await unstarPicks(tables, missingFrom(now.picks, before?.picks ?? []));
  }

  const { source } = draft ?? {};
  const spell = source?.of === 'spell' ? await tables.spells.get(source.id) : undefined;
  const submission = source?.of === 'submission' ? await tables.submissions.get(source.id) : undefined;

  function finish() {
    for (const name of ['theme', 'language', 'baseUrl'] as const)
      if (settings && settings.now[name] !== (settings.before ?? DEFAULT_SETTINGS)[name])
        changeSettings({ [name]: settings.now[name] });
    if (inUse) rememberCharacter(inUse.id);
    if (!draft) return;
    shelveDraft('first-release', {
      ...draft,
      visitor: submission?.kind === 'spell' ? submission.caster : undefined,
      seen: spell?.changed === source?.changed ? spell?.design : undefined,
      time: Date.now(),
    });
  }
  // Someone who had only looked at the finder had no caster, and stays without one.
  return { arrived: inUse ? [inUse, ...owners] : [], finish };
}

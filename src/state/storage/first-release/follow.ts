import { Dexie } from 'dexie';
import { FIRST_FORMATS } from '../../../formats/schema/first-release';
import { transact } from '../database';
import { dropBlankCharacters, ensureCharacter } from '../defaults';
import { recordsOf } from '../records';
import { reportTrouble } from '../trouble';
import type { OldCollections } from './collections';
import { migrateCollections } from './collections';
import { isOldKey, migrateWebStorage } from './web-storage';

/** The name of the first release's database, and of the channel on which its tabs announce their writes. */
const NAME = 'wordspell';

/** Each of its collections is one stored map of id to JSON text. */
async function readCollections(): Promise<OldCollections> {
  const old = new Dexie(NAME);
  try {
    await old.open();
    const names = Object.keys(FIRST_FORMATS);
    const stored = await old.table('collections').bulkGet(names);
    const asMap = (value: unknown) => (value instanceof Map ? value : new Map([['unreadable', value]]));
    return Object.fromEntries(names.flatMap((name, i) => (stored[i] === undefined ? [] : [[name, asMap(stored[i])]])));
  } catch (error) {
    if (error instanceof Dexie.NoSuchDatabaseError) return {};
    throw error;
  } finally {
    old.close();
  }
}

/** Brings over whatever the first release has stored since the last time, in one transaction. Its own data is only read. */
async function catchUp(): Promise<void> {
  const collections = await readCollections();
  const afterwards = await transact('rw', async (tables) => {
    const arrived = await migrateCollections(tables, collections);
    const rest = await migrateWebStorage(tables);
    await dropBlankCharacters(tables, [...arrived, ...rest.arrived]);
    await ensureCharacter(tables, recordsOf('characters')[0]);
    return rest.finish;
  });
  afterwards();
}

/** A tab of the first release may still be open, so the migration runs again whenever that writes. */
export function followFirstRelease(): Promise<void> {
  let running = catchUp();
  const first = running;
  function again() {
    running = running.then(catchUp, catchUp).catch(() => reportTrouble('unsaved'));
  }
  new BroadcastChannel(NAME).onmessage = again;
  window.addEventListener('storage', ({ key }) => isOldKey(key ?? '') && again());
  return first;
}

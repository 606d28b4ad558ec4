import { backupFile } from '../../formats/files/backup';
import type { Character, Unstamped } from '../../formats/schema/records';
import { TABLES } from '../../formats/schema/records';
import { hasWords } from '../../rules/design/design';
import { groupBy } from '../../rules/group-by';
import { NOBODY } from '../../rules/viewpoint';
import { useSettings } from '../settings';
import { transact } from '../storage/database';
import { reportTrouble } from '../storage/trouble';
import { characterInUse } from '../tab/character';
import { keptDraft, otherDrafts } from '../tab/keep-draft';

/** Everything that this browser holds. Null, and reported, if the browser refuses. */
export async function makeBackup(): Promise<string | null> {
  const stored = await transact('r', async (tables) => ({
    campaigns: await tables.campaigns.contents(),
    homebrew: await tables.homebrew.contents(),
    characters: await tables.characters.contents(),
    spells: await tables.spells.contents(),
    submissions: await tables.submissions.contents(),
    verdicts: await tables.verdicts.contents(),
    leftovers: await tables.leftovers.contents(),
  })).catch(() => reportTrouble('unsaved'));
  if (!stored) return null;

  const byOwner = groupBy(stored.spells.records, ({ character }) => character);
  const owners = new Map<string, Unstamped<Character>>(stored.characters.records.map((owner) => [owner.id, owner]));
  for (const id of byOwner.keys()) if (!owners.has(id)) owners.set(id, { name: '', caster: NOBODY });

  return backupFile(
    Array.from(owners, ([id, owner]) => ({ ...owner, spells: byOwner.get(id) ?? [] })),
    {
      settings: useSettings.getState(),
      inUse: characterInUse().id,
      campaigns: stored.campaigns.records,
      homebrew: stored.homebrew.records,
      queue: stored.submissions.records,
      verdicts: stored.verdicts.records,
      drafts: [keptDraft(), ...otherDrafts()].filter(({ design }) => hasWords(design)),
      unreadable: [
        ...stored.leftovers.records,
        ...TABLES.flatMap((collection) =>
          stored[collection].unreadable.map(({ id, raw }) => ({ collection, id, raw })),
        ),
      ],
    },
  );
}

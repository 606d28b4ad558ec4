import type { SheetPick } from '../../../formats/schema/first-release';
import type { Character } from '../../../formats/schema/records';
import { sameWords } from '../../../rules/design/same-spell';
import { groupBy } from '../../../rules/group-by';
import { NOBODY } from '../../../rules/viewpoint';
import type { Tables } from '../database';
import { blankCharacter } from '../records';
import { starIn } from '../star';

/** The caster level that the cheat sheet assumed. */
const SHEET_LEVEL = 9;

/** A pick becomes a starred spell of a character of its class, who is made if there is none. Answers with those characters. */
export async function starPicks(
  { characters, spells }: Tables,
  picks: readonly SheetPick[],
  campaign: string,
  inUse?: Character,
): Promise<Character[]> {
  const owners: Character[] = [];
  for (const [classId, ofClass] of groupBy(picks, (pick) => pick.class)) {
    const present = [...(inUse ? [inUse] : []), ...(await characters.all())].find(
      ({ caster }) => caster.class === classId,
    );
    const owner = present ?? { ...blankCharacter(campaign), caster: { ...NOBODY, class: classId, level: SHEET_LEVEL } };
    if (!present) await characters.put([owner]);
    for (const { design } of ofClass) await starIn(spells, owner.id, design);
    owners.push(owner);
  }
  return owners;
}

export async function unstarPicks({ characters, spells }: Tables, picks: readonly SheetPick[]): Promise<void> {
  for (const pick of picks)
    for (const { id, caster } of await characters.all()) {
      const own = caster.class === pick.class ? await spells.where('character', id) : [];
      const starred = own.filter(({ design, starred }) => starred && sameWords(design, pick.design));
      await spells.put(starred.map((spell) => ({ ...spell, starred: undefined })));
    }
}

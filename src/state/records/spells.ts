import { useMemo } from 'react';
import { INPUT_LIMITS } from '../../formats/limits';
import type { Character, SavedSpell } from '../../formats/schema/records';
import type { Design } from '../../rules/design/design';
import { designKey } from '../../rules/design/same-spell';
import type { Tables } from '../storage/database';
import { merge } from '../storage/merge';
import { useTable } from '../storage/mirror';
import { stamp } from '../storage/records';
import { starIn } from '../storage/star';
import { remove, update, write } from '../storage/write';
import { useCharacter } from '../tab/character';
import { seenDesigns } from '../tab/draft';

export type SaveOutcome =
  | { code: 'added' | 'duplicate' | 'conflict'; saved: SavedSpell }
  | { code: 'updated'; saved: SavedSpell; before: SavedSpell }
  | { code: 'full' };

type Saving = Pick<SavedSpell, 'design' | 'tags' | 'character'>;

/** The spells of the character in use. */
export function useSpells(): SavedSpell[] {
  const all = useTable('spells');
  const { id } = useCharacter();
  return useMemo(() => all.filter(({ character }) => character === id), [all, id]);
}

/** Should another tab have deleted her meanwhile, she comes back with the spell. */
async function ensureOwner({ characters }: Tables, owner: Character): Promise<void> {
  if (!(await characters.ids()).has(owner.id)) await characters.put([owner]);
}

async function add({ spells }: Tables, saving: Saving, code: 'added' | 'conflict'): Promise<SaveOutcome> {
  const neighbours = await spells.where('character', saving.character);
  const key = designKey(saving.design);
  const twin = neighbours.find(
    ({ design, tags }) => designKey(design) === key && saving.tags.every((tag) => tags.includes(tag)),
  );
  if (twin) return { code: 'duplicate', saved: twin };
  // A fuller book could not be read back from its file.
  if (neighbours.length >= INPUT_LIMITS.spells) return { code: 'full' };
  const saved = { ...saving, ...stamp(), changed: Date.now() };
  await spells.put([saved]);
  return { code, saved };
}

export async function addSpell(owner: Character, spell: Omit<Saving, 'character'>): Promise<SaveOutcome | undefined> {
  const done = await write(async (tables) => {
    await ensureOwner(tables, owner);
    return add(tables, { ...spell, character: owner.id }, 'added');
  });
  return done?.result;
}

/** Stores what differs between `seen` and `mine`. If another tab changed the same thing, both spells are kept. */
export async function changeSpell(
  id: string,
  seen: Partial<Saving>,
  owner: Character,
  mine: Omit<Saving, 'character'>,
): Promise<SaveOutcome | undefined> {
  const saving = { ...mine, character: owner.id };
  const done = await write(async (tables): Promise<SaveOutcome> => {
    await ensureOwner(tables, owner);
    const before = await tables.spells.get(id);
    if (!before) return add(tables, saving, 'added');
    const { value, clash } = merge<Partial<SavedSpell>>(seen, saving, before);
    if (clash) return add(tables, saving, 'conflict');
    const saved = { ...before, ...value, changed: Date.now() };
    await tables.spells.put([saved]);
    seenDesigns.set(id, saved.design);
    return { code: 'updated', saved, before };
  });
  return done?.result;
}

/** Takes back what a save changed, and nothing else. */
export async function undoSave({ saved, before }: Extract<SaveOutcome, { code: 'updated' }>): Promise<void> {
  if (await update('spells', saved.id, (now) => merge(saved, before, now).value))
    seenDesigns.set(saved.id, before.design);
}

export const tagSpell = (id: string, tags: string[], seen: string[]) =>
  update('spells', id, () => ({ tags }), { tags: seen });

export const starSpell = (id: string, starred: boolean) =>
  update('spells', id, () => ({ starred: starred || undefined }));

export const markSpell = (id: string, mark: 'researched' | 'granted', on: boolean) =>
  update('spells', id, () => ({ [mark]: on || undefined }));

/** Without a level, an ordinary spell has that of her class list. */
export const setOrdinaryLevel = (id: string, level?: number) =>
  update('spells', id, ({ design }) => ({ design: { ...design, ordinary: level === undefined ? {} : { level } } }));

export const starDesign = (owner: Character, design: Design) =>
  write(async (tables) => {
    await ensureOwner(tables, owner);
    await starIn(tables.spells, owner.id, design);
  });

export const removeSpells = (ids: readonly string[]) => remove('spells', ids);

import type { Design } from '../../rules/design/design';
import { sameWords } from '../../rules/design/same-spell';
import type { Tables } from './database';
import { stamp } from './records';

/** Stars her spell of these words, saving it first if she has none. */
export async function starIn(spells: Tables['spells'], character: string, design: Design): Promise<void> {
  const saved = (await spells.where('character', character)).find((spell) => sameWords(spell.design, design));
  await spells.put([{ ...(saved ?? { ...stamp(), changed: Date.now(), character, design, tags: [] }), starred: true }]);
}

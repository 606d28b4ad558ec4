import type { Campaign, Character } from '../../formats/schema/records';
import type { Tables } from './database';
import { blankCampaign, blankCharacter, recordsOf } from './records';

/** The campaign that a browser starts with, which takes whatever names no other. */
export async function defaultCampaign({ campaigns }: Tables): Promise<Campaign> {
  const all = await campaigns.all();
  const present = all.find(({ name }) => !name);
  if (present) return present;
  const [assumed] = recordsOf('campaigns');
  const campaign = assumed && (await campaigns.ids()).size === 0 ? assumed : blankCampaign();
  await campaigns.put([campaign]);
  return campaign;
}

/** There is always somebody to be. `assumed` is the one whom the tab has been showing. */
export async function ensureCharacter(tables: Tables, assumed?: Character): Promise<void> {
  if ((await tables.characters.ids()).size > 0) return;
  const campaign = (await defaultCampaign(tables)).id;
  await tables.characters.put([{ ...blankCharacter(campaign), ...(assumed && { id: assumed.id }) }]);
}

/** Nothing was ever said about her, though she may have spells. */
export const isUndescribed = ({ name, caster, known }: Character) => !name && !caster.class && !known?.length;

/** Once real characters have come, the one who only stood in for them goes. */
export async function dropBlankCharacters({ characters, spells }: Tables, arrived: readonly { id: string }[]) {
  if (arrived.length === 0) return;
  for (const character of await characters.all()) {
    if (!isUndescribed(character) || arrived.some(({ id }) => id === character.id)) continue;
    if ((await spells.where('character', character.id)).length === 0) await characters.remove([character.id]);
  }
}

import type { Campaign } from '../../formats/schema/records';
import type { WordRef } from '../../rules/analysis/notes';
import type { OpenRuling } from '../../rules/rulesets/reading-ids';
import { READING_OF } from '../../rules/rulesets/reading-ids';
import { missingFrom, withMissing } from '../storage/merge';
import { blankCampaign } from '../storage/records';
import { update, write } from '../storage/write';

type TableRules = Pick<Campaign, 'name' | 'rules' | 'edition' | 'readings' | 'banned' | 'notes'>;

/** Later than the last one, even if her clock was set back. */
export const nextRevision = ({ created, revised = created }: Campaign, now: number) => Math.max(now, revised + 1);

/** A change that her players should get. A player's own changes do not make his copy the newer one. */
export const reviseCampaign = (id: string, change: (campaign: Campaign) => Partial<TableRules>) => {
  const now = Date.now();
  return update('campaigns', id, (campaign) => ({
    ...change(campaign),
    ...(!campaign.joined && { revised: nextRevision(campaign, now) }),
  }));
};

export const banWord = (id: string, word: WordRef) =>
  reviseCampaign(id, ({ banned }) => ({ banned: withMissing(banned, [word]) }));

export const allowWord = (id: string, word: WordRef) =>
  reviseCampaign(id, ({ banned }) => ({ banned: missingFrom([word], banned) }));

export const replaceBans = (id: string, banned: WordRef[]) => reviseCampaign(id, () => ({ banned }));

export const chooseReading = (id: string, ruling: OpenRuling, other: boolean) =>
  reviseCampaign(id, ({ readings: { [ruling]: _, ...rest } }) => ({
    readings: other ? { ...rest, [ruling]: READING_OF[ruling] } : rest,
  }));

/** Answers with its id, once it is stored. */
export async function addCampaign(name: string): Promise<string | undefined> {
  const campaign = { ...blankCampaign(), name };
  return (await write(({ campaigns }) => campaigns.put([campaign]))) ? campaign.id : undefined;
}

import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Campaign, Homebrew } from '../../formats/schema/records';
import type { RulesetId } from '../../rules/design/design';
import { recordsOf, useRecords } from '../storage/records';
import { browserStorage, tabStorage } from '../storage/web-storage';
import { characterInUse, oneOf, useCharacter } from './character';
import { goTo } from './route';
import { setTypedText } from './typed-text';

export const campaignInUse = (): Campaign => oneOf(recordsOf('campaigns'), characterInUse().campaign);

/** The campaign of that id, or else of the character in use. */
export function useCampaign(id?: string): Campaign {
  const { campaign } = useCharacter();
  return useRecords(({ campaigns }) => oneOf(campaigns, id ?? campaign));
}

export const useCampaigns = () => useRecords(({ campaigns }) => campaigns);

export function useHomebrew(campaignId?: string): readonly Homebrew[] {
  const { id } = useCampaign(campaignId);
  return useRecords(useShallow(({ homebrew }) => homebrew.filter(({ campaign }) => campaign === id)));
}

const KEY = 'wordspell.reviewed';

const useChosen = create<{ id?: string }>(() => ({}));

/** From now on this tab's Review is of that campaign, and so is a new tab's. */
export function chooseReviewedCampaign(id: string): void {
  useChosen.setState({ id });
  tabStorage.set(KEY, id);
  browserStorage.set(KEY, id);
}

/** She reviews a campaign that she runs, whichever one her character plays in. */
function reviewed(campaigns: readonly Campaign[], chosen: string | undefined): Campaign {
  const own = campaigns.filter(({ joined }) => !joined);
  return oneOf(own.length ? own : campaigns, chosen ?? tabStorage.get(KEY) ?? browserStorage.get(KEY));
}

export const reviewedCampaign = () => reviewed(recordsOf('campaigns'), useChosen.getState().id);

export function useReviewedCampaign(): Campaign {
  const chosen = useChosen(({ id }) => id);
  return useRecords(({ campaigns }) => reviewed(campaigns, chosen));
}

/** The rules that something new follows, where her campaign expects any. A character keeps her own. */
export function expectedRules(): RulesetId | undefined {
  const { rules } = campaignInUse();
  return rules && (characterInUse().caster.rules ?? rules);
}

export const CAMPAIGN_FILE = 'campaign-file';

/** Shows a campaign's file on the page that its link would open. A file may hold more than an address can. */
export function openCampaignFile(text: string): void {
  setTypedText(CAMPAIGN_FILE, text);
  goTo('campaign');
}

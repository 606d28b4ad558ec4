import { campaignText } from '../../i18n/en/campaign';
import { reviewText } from '../../i18n/en/review';
import { useText } from '../../state/language';
import { Callout } from '../kit/Callout';

/** Links of campaigns, bans or verdicts that came among spells. Each opens its own page. */
export function OtherLinks({ fragments }: { fragments: readonly string[] }) {
  const t = useText(reviewText);
  const campaign = useText(campaignText);
  const labelOf = (fragment: string) =>
    ({ '#/c': campaign.open, '#/x': t.openBans })[fragment.slice(0, 3)] ?? t.openVerdicts;
  return [...new Set(fragments)].map((fragment) => (
    <Callout key={fragment} tone="accent">
      <a className="link font-semibold" href={fragment}>
        {labelOf(fragment)}
      </a>
    </Callout>
  ));
}

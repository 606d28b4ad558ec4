import { use, useMemo } from 'react';
import { readCampaign } from '../../formats/files/campaign';
import { campaignText } from '../../i18n/en/campaign';
import { failureMessage } from '../../present/reading';
import { useLanguage, useText } from '../../state/language';
import { CAMPAIGN_FILE } from '../../state/tab/campaign';
import { ShownFragment } from '../../state/tab/route';
import { useTypedText } from '../../state/tab/typed-text';
import { DeadEnd } from '../../ui/kit/DeadEnd';
import { Invitation } from './Invitation';

/** The page that a campaign's link or file opens. Nothing is stored until the reader asks. */
export default function ReceivedCampaign() {
  const language = useLanguage();
  const t = useText(campaignText);
  const fragment = use(ShownFragment);
  const [file] = useTypedText(CAMPAIGN_FILE);
  const source = fragment === 'campaign' ? file : `#/${fragment}`;
  const reading = useMemo(() => readCampaign(source), [source]);
  if (reading.ok) return <Invitation key={source} campaign={reading.value} />;
  return <DeadEnd title={t.unreadable} lines={[failureMessage(reading.failure, language), t.untouched]} />;
}

import { Download, Link } from 'lucide-react';
import { useState } from 'react';
import type { SharedCampaign } from '../../formats/files/campaign';
import { CAMPAIGN_LINK, campaignFile } from '../../formats/files/campaign';
import { fitsInLink, writeLink } from '../../formats/links/envelope';
import { campaignText } from '../../i18n/en/campaign';
import { shellText } from '../../i18n/en/shell';
import { useLanguage, useText } from '../../state/language';
import { linkBase } from '../../state/settings';
import { copyLink } from '../../ui/browser/copy-link';
import { fileName, saveFile } from '../../ui/browser/download';
import { Callout } from '../../ui/kit/Callout';

export function ShareCampaign({ campaign }: { campaign: SharedCampaign }) {
  const language = useLanguage();
  const t = useText(campaignText);
  const shell = useText(shellText);
  const [isTooLong, setTooLong] = useState(false);
  function copy() {
    const link = writeLink(CAMPAIGN_LINK, campaign, linkBase());
    const fits = fitsInLink(link);
    setTooLong(!fits);
    if (fits) copyLink(link, language);
  }
  return (
    <div className="grid grid-cols-1 gap-2">
      {isTooLong && (
        <Callout tone="warn" role="alert">
          {t.tooLong}
        </Callout>
      )}
      <div className="flex flex-wrap gap-2">
        <button type="button" className="btn" disabled={!campaign.name} onClick={copy}>
          <Link /> {shell.copyLink}
        </button>
        <button
          type="button"
          className="btn"
          disabled={!campaign.name}
          onClick={() => saveFile(fileName(campaign.name, 'campaign.json'), campaignFile(campaign), language)}
        >
          <Download /> {t.saveFile}
        </button>
      </div>
      <p className="text-sm text-muted">{campaign.name ? t.snapshot : t.nameHint}</p>
    </div>
  );
}

import { Link } from 'lucide-react';
import { useState } from 'react';
import type { SharedCampaign } from '../../formats/files/campaign';
import { CAMPAIGN_LINK, campaignFile } from '../../formats/files/campaign';
import { fitsInLink, writeLink } from '../../formats/links/envelope';
import { campaignText } from '../../i18n/en/campaign';
import { shellText } from '../../i18n/link-sections';
import { useLanguage, useText } from '../../state/language';
import { linkBase } from '../../state/settings';
import { copyLink } from '../../ui/browser/copy-link';
import { fileName } from '../../ui/browser/download';
import { Callout } from '../../ui/kit/Callout';
import { FileButton } from '../../ui/kit/FileButton';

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
        <FileButton
          disabled={!campaign.name}
          file={() => ({ name: fileName(campaign.name, 'campaign.json'), content: campaignFile(campaign) })}
        >
          {t.saveFile}
        </FileButton>
      </div>
      <p className="text-sm text-muted">{campaign.name ? t.snapshot : t.nameHint}</p>
    </div>
  );
}

import { reviewText } from '../../i18n/en/review';
import { useText } from '../../state/language';
import { Callout } from '../kit/Callout';

/** Links of bans or verdicts that came among spells. Each opens its own page. */
export function OtherLinks({ fragments }: { fragments: readonly string[] }) {
  const t = useText(reviewText);
  return [...new Set(fragments)].map((fragment) => (
    <Callout key={fragment} tone="accent">
      <a className="link font-semibold" href={fragment}>
        {fragment.startsWith('#/x') ? t.openBans : t.openVerdicts}
      </a>
    </Callout>
  ));
}

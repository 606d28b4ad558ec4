import { shellText } from '../i18n/en/shell';
import { useText } from '../state/language';
import { useUpdate } from '../state/updates';
import { Callout } from '../ui/kit/Callout';

export function UpdateNotice() {
  const t = useText(shellText);
  const { update } = useUpdate();
  return (
    update && (
      <aside aria-label={t.update} className="print:hidden">
        <Callout tone="accent" role="status">
          {t.newVersion}{' '}
          <button type="button" className="font-bold underline" onClick={update}>
            {t.update}
          </button>
        </Callout>
      </aside>
    )
  );
}

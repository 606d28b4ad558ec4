import { Link } from 'lucide-react';
import { shellText } from '../../i18n/en/shell';
import type { Caster, Design } from '../../rules/design/design';
import { useLanguage, useText } from '../../state/language';

const loadCopier = () => import('../browser/copy-link');

export function CopyLinkButton({ spell, primary }: { spell(): { design: Design; caster: Caster }; primary?: boolean }) {
  const language = useLanguage();
  const t = useText(shellText);
  return (
    <button
      type="button"
      className={primary ? 'btn btn-primary' : 'btn'}
      // Fetched ahead of the click, because Safari allows a copy only straight after one.
      onPointerEnter={loadCopier}
      onFocus={loadCopier}
      onClick={async () => (await loadCopier()).copySpellLink(spell(), language)}
    >
      <Link />
      {t.copyLink}
    </button>
  );
}

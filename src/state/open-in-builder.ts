import { shellText } from '../i18n/en/shell';
import type { Language } from '../i18n/language';
import { type Caster, type Design, hasWords } from '../rules/design';
import { setDraft, useDraft } from './draft';
import { goTo } from './route';
import { useSettings } from './settings';
import { showToast } from './toast';

/** Replaces the draft, with a way back. The spell's caster is adopted only by a user who has not set her own. */
export function openInBuilder({ design, caster }: { design: Design; caster?: Caster }, language: Language): void {
  const t = language.text(shellText);
  const before = useDraft.getState();
  setDraft(design);
  if (caster && !useSettings.getState().caster.class) useSettings.setState({ caster });
  if (hasWords(before.design) && useDraft.getState() !== before) {
    showToast({ text: t.draftReplaced, action: { label: t.undo, run: () => useDraft.setState(before) } });
  }
  goTo('');
}

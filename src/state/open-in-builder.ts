import type { Draft } from '../formats/slot-formats';
import { shellText } from '../i18n/en/shell';
import type { Language } from '../i18n/language';
import type { Caster } from '../rules/design/design';
import { hasWords } from '../rules/design/design';
import { designKey } from '../rules/design/same-spell';
import { useDraft } from './draft';
import { offerDraftUndo } from './draft-undo';
import { goTo } from './route';
import { useSettings } from './settings';

interface Opened extends Draft {
  caster?: Caster;
}

/**
 * Replaces the draft, with a way back. A saved or submitted spell brings its caster along; any other spell's caster is
 * adopted only by a user who has not set her own.
 */
export function openInBuilder({ design, caster, source }: Opened, language: Language): void {
  const t = language.text(shellText);
  const before = useDraft.getState();
  const ownCaster = useSettings.getState().caster;
  useDraft.setState({ design, source });
  if (caster && (source || !ownCaster.class)) useSettings.setState({ caster });
  const undo = () => {
    useDraft.setState(before, true);
    useSettings.setState({ caster: ownCaster });
  };
  if (hasWords(before.design) && designKey(before.design) !== designKey(design))
    offerDraftUndo(t.draftReplaced, undo, language);
  goTo('');
}

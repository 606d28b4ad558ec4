import { create } from 'zustand';
import type { Book } from '../../formats/files/book';
import type { WordRef } from '../../rules/analysis/notes';
import type { Caster } from '../../rules/character/caster';
import type { HomebrewKind } from '../../rules/design/homebrew';
import type { Analysis } from '../../rules/model';
import type { OpenRuling } from '../../rules/rulesets/reading-ids';

/** A dialog that any screen may open. The app mounts it. An analysis brings its viewpoint along. */
export type Panel =
  | { name: 'character' }
  | { name: 'level-up'; character: string; before: Caster }
  | { name: 'settings' }
  | { name: 'campaign'; id: string }
  | { name: 'fill' }
  | { name: 'reading'; campaignId: string; ruling: OpenRuling }
  | { name: 'add-spells' }
  | { name: 'import'; text?: string }
  | { name: 'homebrew'; campaign?: string; create?: HomebrewKind; variantOf?: WordRef }
  | { name: 'save'; analysis: Analysis }
  | { name: 'cast'; analysis: Analysis }
  | { name: 'export'; analysis: Analysis }
  | { name: 'export-book'; book: Book; format?: 'sheet' };

export const usePanel = create<{ panel: Panel | null }>(() => ({ panel: null }));

export const openPanel = (panel: Panel) => usePanel.setState({ panel });
export const closePanel = () => usePanel.setState({ panel: null });

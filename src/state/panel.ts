import { create } from 'zustand';
import type { Book } from '../formats/files/book';
import type { HomebrewKind } from '../formats/schema/homebrew-entry';
import type { Draft } from '../formats/slot-formats';
import type { Caster, Design } from '../rules/design/design';

/** A spell that a panel works on. `extraLevels` are those that a GM charged. */
export interface SpellInHand {
  design: Design;
  caster: Caster;
  extraLevels?: number;
}

/** A dialog that any screen may open. The app mounts it. */
export type Panel =
  | { name: 'caster' }
  | { name: 'settings' }
  | { name: 'bans' }
  | { name: 'fill' }
  | { name: 'homebrew'; create?: HomebrewKind }
  | { name: 'save'; spell: SpellInHand & Pick<Draft, 'source'> }
  | { name: 'cast'; spell: SpellInHand }
  | { name: 'export'; spell: SpellInHand }
  | { name: 'export-book'; book: Book };

export const usePanel = create<{ panel: Panel | null }>(() => ({ panel: null }));

export const openPanel = (panel: Panel) => usePanel.setState({ panel });

export const closePanel = () => usePanel.setState({ panel: null });

addEventListener('hashchange', closePanel);

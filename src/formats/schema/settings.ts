import type { LanguageId } from '../../i18n/language';
import type { WordRef } from '../../rules/analysis/notes';
import type { Caster, Design } from '../../rules/design/design';
import { ANY_CASTER } from '../../rules/design/design';
import type { ClassId } from '../../rules/vocabulary';

export const THEMES = ['system', 'light', 'dark'] as const;

export interface PickedSpell {
  class: ClassId;
  design: Design;
}

export interface Settings {
  caster: Caster;
  theme: (typeof THEMES)[number];
  /** Without one, the browser's is used. */
  language?: LanguageId;
  /** The public site that links lead to; empty for this one. */
  baseUrl: string;
  /** The words that the user's GM, or she as GM, has banned. */
  banned: WordRef[];
  /** The spells on the finder's cheat sheets, of which each class has one. */
  picks: PickedSpell[];
  /** The id of the book that was used last. */
  book?: string;
}

export const DEFAULT_SETTINGS: Settings = { caster: ANY_CASTER, theme: 'system', baseUrl: '', banned: [], picks: [] };

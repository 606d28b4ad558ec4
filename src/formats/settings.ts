import type { Caster } from '../rules/design';
import { ANY_CASTER } from '../rules/design';
import type { WordRef } from '../rules/notes';

export const THEMES = ['system', 'light', 'dark'] as const;

export interface Settings {
  caster: Caster;
  theme: (typeof THEMES)[number];
  /** The public site that links lead to; empty for this one. */
  baseUrl: string;
  /** The words that the user's GM, or she as GM, has banned. */
  banned: WordRef[];
  /** The id of the book that was used last. */
  book?: string;
}

export const DEFAULT_SETTINGS: Settings = { caster: ANY_CASTER, theme: 'system', baseUrl: '', banned: [] };

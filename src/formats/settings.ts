import type { Caster } from '../rules/design';
import { ANY_CASTER } from '../rules/design';

export const THEMES = ['system', 'light', 'dark'] as const;

export interface Settings {
  caster: Caster;
  theme: (typeof THEMES)[number];
  /** The public site that links lead to; empty for this one. */
  baseUrl: string;
}

export const DEFAULT_SETTINGS: Settings = { caster: ANY_CASTER, theme: 'system', baseUrl: '' };

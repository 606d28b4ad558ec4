import * as z from 'zod/mini';
import type { Caster } from '../rules/design';
import { casterSchema } from './design-schema';
import type { Format } from './versioned';

export const THEMES = ['system', 'light', 'dark'] as const;

export interface Settings {
  caster: Caster;
  theme: (typeof THEMES)[number];
  /** The public site that links lead to; empty for this one. */
  baseUrl: string;
}

export const settingsFormat: Format<Settings> = {
  version: 1,
  schema: z.object({ caster: casterSchema, theme: z.enum(THEMES), baseUrl: z.string() }),
};

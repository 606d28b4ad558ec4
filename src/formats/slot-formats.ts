import * as z from 'zod/mini';
import { LANGUAGE_IDS } from '../i18n/language';
import type { Design } from '../rules/design/design';
import { parseJson } from './parse-json';
import type { Reading } from './reading';
import { casterSchema, designSchema, picksSchema, wordRefSchema } from './schema/design';
import type { Settings } from './schema/settings';
import { THEMES } from './schema/settings';
import type { Format } from './schema/versioned';
import { readVersioned } from './schema/versioned';
import { SLOT_VERSIONS } from './slot-versions';

export interface Draft {
  design: Design;
  /** The saved spell that it edits, as of that spell's last change, or the submission that it is a counter-proposal to. */
  source?: { of: 'spell' | 'submission'; id: string; changed: number };
}

export interface Slots {
  draft: Draft;
  settings: Settings;
}

/** The small values that are kept in localStorage. */
const SLOT_FORMATS: { [Name in keyof Slots]: Format<Slots[Name]> } = {
  draft: {
    version: SLOT_VERSIONS.draft,
    schema: z.object({
      design: designSchema,
      source: z.optional(z.object({ of: z.enum(['spell', 'submission']), id: z.string(), changed: z.number() })),
    }),
  },
  settings: {
    version: SLOT_VERSIONS.settings,
    schema: z.object({
      caster: casterSchema,
      theme: z.enum(THEMES),
      language: z.optional(z.enum(LANGUAGE_IDS)),
      baseUrl: z.string(),
      book: z.optional(z.string()),
      banned: z._default(z.array(wordRefSchema), []),
      picks: picksSchema,
    }),
  },
};

export function readSlot<Name extends keyof Slots>(name: Name, text: string): Reading<Slots[Name]> {
  return readVersioned<Slots[Name]>(SLOT_FORMATS[name], parseJson(text)?.value);
}

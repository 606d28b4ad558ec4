import * as z from 'zod/mini';
import { ANY_CASTER } from '../../rules/character/caster';
import { CLASS_IDS } from '../../rules/vocabulary';
import { casterSchema } from './caster';
import { designSchema, wordRefSchema } from './design';
import { homebrewEntryWith } from './homebrew-entry';
import { characterSchema, spellSchema, submissionWith } from './records';
import { settingsSchema } from './settings';
import { verdictSchema } from './verdict';
import type { Format } from './versioned';

/* What the first release stored. Nothing writes these any more: they are read to be migrated. */

const first = <T>(schema: z.ZodMiniType<T>): Format<T> => ({ version: 1, schema });

/** A spell on the finder's cheat sheet, of which each class had one. */
export const pickSchema = z.object({ class: z.enum(CLASS_IDS), design: designSchema });
export type SheetPick = z.infer<typeof pickSchema>;

export const FIRST_FORMATS = {
  homebrew: first(homebrewEntryWith({})),
  books: first(
    z.extend(z.pick(characterSchema, { name: true, known: true }), { caster: z._default(casterSchema, ANY_CASTER) }),
  ),
  spells: first(
    z.extend(z.pick(spellSchema, { design: true, tags: true, verdict: true, changed: true }), { book: z.string() }),
  ),
  queue: first(submissionWith({})),
  verdicts: first(verdictSchema),
};

export const FIRST_SETTINGS = first(
  z.extend(settingsSchema, {
    caster: casterSchema,
    book: z.optional(z.string()),
    banned: z._default(z.array(wordRefSchema), []),
    picks: z._default(z.array(pickSchema), []),
  }),
);

export const FIRST_DRAFT = first(
  z.object({
    design: designSchema,
    source: z.optional(z.object({ of: z.enum(['spell', 'submission']), id: z.string(), changed: z.number() })),
  }),
);

import * as z from 'zod/mini';
import { DESIGN_LIMITS } from '../../rules/design/design';
import type { Verdict } from '../../rules/review/verdict';
import { DECISIONS } from '../../rules/review/verdict';
import { CLASS_IDS } from '../../rules/vocabulary';
import { designSchema } from './design';
import { text, whole } from './parts';

export const judgementSchema = z.object({
  comment: z._default(text(DESIGN_LIMITS.notes), ''),
  extraLevels: z._default(whole(DESIGN_LIMITS.extraLevels), 0),
  counter: z.optional(designSchema),
  time: z._default(z.number(), 0),
});

export const verdictSchema = z.extend(judgementSchema, {
  spell: z.optional(text(64)),
  character: z.optional(text(64)),
  design: designSchema,
  class: z._default(z.nullable(z.enum(CLASS_IDS)), null),
  decision: z.enum(DECISIONS),
}) satisfies z.ZodMiniType<Verdict>;

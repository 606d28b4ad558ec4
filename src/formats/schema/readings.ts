import * as z from 'zod/mini';
import type { Readings } from '../../rules/rulesets/reading-ids';
import { OPEN_RULINGS, READING_OF } from '../../rules/rulesets/reading-ids';

/** Strict, because passing over a misspelt or newer reading would give wrong levels. */
export const readingsSchema = z.strictObject(
  Object.fromEntries(OPEN_RULINGS.map((ruling) => [ruling, z.optional(z.literal(READING_OF[ruling]))])),
) as z.ZodMiniType<Readings>;

export const unlessEmpty = (readings: Readings = {}) => (Object.values(readings).some(Boolean) ? readings : undefined);

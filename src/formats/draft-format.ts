import * as z from 'zod/mini';
import type { Design } from '../rules/design';
import { designSchema } from './design-schema';
import type { Format } from './versioned';

export const draftFormat: Format<{ design: Design }> = { version: 1, schema: z.object({ design: designSchema }) };

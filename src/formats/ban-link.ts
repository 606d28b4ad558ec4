import * as z from 'zod/mini';
import type { WordRef } from '../rules/notes';
import { wordRefSchema } from './design-schema';
import type { LinkKind } from './link-envelope';

export const BAN_LINK: LinkKind<{ banned: WordRef[] }> = {
  letter: 'x',
  format: { version: 1, schema: z.object({ banned: z.array(wordRefSchema) }) },
  shorten: (list) => list,
};

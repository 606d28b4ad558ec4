import * as z from 'zod/mini';
import type { WordRef } from '../../rules/analysis/notes';
import { wordRefSchema } from '../schema/design';
import type { LinkKind } from './envelope';

export const BAN_LINK: LinkKind<{ banned: WordRef[] }> = {
  letter: 'x',
  format: { version: 1, schema: z.object({ banned: z.array(wordRefSchema) }) },
  shorten: (list) => list,
};

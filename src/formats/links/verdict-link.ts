import * as z from 'zod/mini';
import type { Verdict } from '../../rules/review/verdict';
import { verdictSchema } from '../schema/verdict';
import type { LinkKind } from './envelope';
import { shortDesign } from './spell-link';

export const VERDICT_LINK: LinkKind<{ verdicts: Verdict[] }> = {
  letter: 'v',
  format: { version: 1, schema: z.object({ verdicts: z.array(verdictSchema) }) },
  shorten: ({ verdicts }) => ({
    verdicts: verdicts.map(({ design, counter, ...verdict }) => ({
      ...verdict,
      design: shortDesign({ ...design, notes: undefined }),
      counter: counter && shortDesign(counter),
    })),
  }),
};

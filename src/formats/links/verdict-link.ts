import * as z from 'zod/mini';
import type { Verdict } from '../../rules/review/verdict';
import { recordId } from '../schema/records';
import { verdictSchema } from '../schema/verdict';
import type { LinkKind } from './envelope';
import { shortDesign } from './spell-link';

/** One player's verdicts. */
export interface SentVerdicts {
  /** The id of his character. An imported spell keeps its id, so that alone does not tell whose it is. */
  character?: string;
  verdicts: Verdict[];
}

export const VERDICT_LINK: LinkKind<SentVerdicts> = {
  letter: 'v',
  // Version 1 had no ids. Its reader would ignore them and match by words, so it must refuse these links.
  format: {
    version: 2,
    schema: z.object({ character: z.optional(recordId), verdicts: z.array(verdictSchema) }),
    migrations: { 1: (old) => old },
  },
  shorten: ({ character, verdicts }) => ({
    character,
    verdicts: verdicts.map(({ design, counter, ...verdict }) => ({
      ...verdict,
      design: shortDesign({ ...design, notes: undefined }),
      counter: counter && shortDesign(counter),
    })),
  }),
};

import * as z from 'zod/mini';
import type { CustomBase } from '../../rules/bases/base-spell';
import { DESIGN_LIMITS } from '../../rules/design/design';
import type { CustomClass, CustomFeat, CustomWord } from '../../rules/design/homebrew';
import { CLASS_IDS, type ClassId } from '../../rules/vocabulary';
import { customBaseSchema, customClassSchema, customFeatSchema, customWordSchema } from './homebrew';
import { text } from './parts';

export type HomebrewEntry = { name: string } & (
  | { kind: 'word'; word: CustomWord }
  | { kind: 'feat'; feat: CustomFeat }
  | { kind: 'base'; base: CustomBase }
  | { kind: 'class'; borrows: ClassId; class: CustomClass }
);

export type HomebrewKind = HomebrewEntry['kind'];

const named = { name: text(DESIGN_LIMITS.name).check(z.minLength(1)) };

export const homebrewEntrySchema: z.ZodMiniType<HomebrewEntry> = z.discriminatedUnion('kind', [
  z.object({ ...named, kind: z.literal('word'), word: customWordSchema }),
  z.object({ ...named, kind: z.literal('feat'), feat: customFeatSchema }),
  z.object({ ...named, kind: z.literal('base'), base: customBaseSchema }),
  z.object({ ...named, kind: z.literal('class'), borrows: z.enum(CLASS_IDS), class: customClassSchema }),
]);

import * as z from 'zod/mini';
import { ANY_CASTER, type Caster, DESIGN_LIMITS, type Design, EMPTY_DESIGN, RULESET_IDS } from '../rules/design';
import { CLASS_IDS, EDITIONS, SAVE_TYPES } from '../rules/vocabulary';

export const CHOICE_LIMITS = { boosts: 10, dice: { min: 0, max: 100 } } as const;

const whole = ({ min, max }: { min: number; max: number }) => z.int().check(z.gte(min), z.lte(max));
const text = (max: number) => z.string().check(z.maxLength(max));
const list = <Item extends z.ZodMiniType>(item: Item, max: number) => z.array(item).check(z.maxLength(max));

/** Any id is kept: whether it names a word is for the rules to judge. */
const id = text(DESIGN_LIMITS.name);

const effect = z.strictObject({
  word: id,
  boosts: z.optional(list(id, CHOICE_LIMITS.boosts)),
  dice: z.optional(whole(CHOICE_LIMITS.dice)),
});

const feat = z.strictObject({ feat: id, levels: z.optional(whole(DESIGN_LIMITS.featLevels)) });

/** Strict, because dropping a misspelt or newer field would read as a smaller spell. */
export const designSchema = z.strictObject({
  rules: z._default(z.enum(RULESET_IDS), EMPTY_DESIGN.rules),
  target: z._default(z.nullable(id), null),
  effects: z._default(list(effect, DESIGN_LIMITS.effects), () => []),
  metamagic: z._default(list(feat, DESIGN_LIMITS.metamagic), () => []),
  save: z.optional(z.enum(SAVE_TYPES)),
  name: z.optional(text(DESIGN_LIMITS.name)),
  notes: z.optional(text(DESIGN_LIMITS.notes)),
}) satisfies z.ZodMiniType<Design>;

export const casterSchema = z.object({
  class: z._default(z.nullable(z.enum(CLASS_IDS)), ANY_CASTER.class),
  level: z._default(whole(DESIGN_LIMITS.casterLevel), ANY_CASTER.level),
  modifier: z._default(whole(DESIGN_LIMITS.modifier), ANY_CASTER.modifier),
  edition: z._default(z.enum(EDITIONS), ANY_CASTER.edition),
}) satisfies z.ZodMiniType<Caster>;

import * as z from 'zod/mini';
import { DESIGN_LIMITS, RULESET_IDS } from '../../rules/design/design';
import { DECISIONS } from '../../rules/review/verdict';
import { NOBODY } from '../../rules/viewpoint';
import { CLASS_IDS, EDITIONS } from '../../rules/vocabulary';
import { BOOK_LIMITS } from '../limits';
import { casterChoiceSchema, casterSchema } from './caster';
import { daySchema, setsSchema } from './day';
import { designSchema, wordRefSchema } from './design';
import { homebrewEntryWith } from './homebrew-entry';
import { list, text } from './parts';
import { readingsSchema } from './readings';
import { judgementSchema, verdictSchema } from './verdict';
import type { Format } from './versioned';

/*
 * What the browser's database holds, one record to a row. Files hold the same records, but may leave out the ids and
 * dates, which they get when they are imported.
 */

export const recordId = text(64).check(z.minLength(1));

/** `created` is in milliseconds since 1970, and orders a table. */
const stamp = { id: recordId, created: z.number() };

/** Somebody on a GM's roster. */
const playerSchema = z.object({
  id: recordId,
  name: text(DESIGN_LIMITS.name),
  /** The speakers of pasted logs who were matched to him. */
  aliases: z._default(z.array(text(DESIGN_LIMITS.name)), () => []),
  /** `id` is the one that she has in his own browser, if she came by a link or a file. */
  character: z.object({
    id: z.optional(recordId),
    name: z._default(text(DESIGN_LIMITS.name), ''),
    caster: z._default(casterChoiceSchema, NOBODY),
    known: z.optional(z.array(wordRefSchema)),
  }),
});

export const campaignSchema = z.object({
  ...stamp,
  /** Empty for the one that a browser starts with. */
  name: z._default(text(DESIGN_LIMITS.name), ''),
  rules: z.optional(z.enum(RULESET_IDS)),
  edition: z.optional(z.enum(EDITIONS)),
  readings: z._default(readingsSchema, () => ({})),
  banned: z._default(z.array(wordRefSchema), () => []),
  notes: z._default(text(DESIGN_LIMITS.notes), ''),
  /** When its GM last changed what her players get, in milliseconds since 1970. */
  revised: z.optional(z.number()),
  /** It is a player's copy of a campaign that somebody else runs. */
  joined: z.optional(z.boolean()),
  roster: z._default(z.array(playerSchema), () => []),
});

export const characterSchema = z.object({
  ...stamp,
  campaign: recordId,
  name: z._default(text(DESIGN_LIMITS.name), ''),
  caster: z._default(casterChoiceSchema, NOBODY),
  /** The homebrew record that `caster.custom` is a copy of. */
  homebrewClass: z.optional(recordId),
  /** The words that she knows, if she keeps such a list. */
  known: z.optional(z.array(wordRefSchema)),
  day: z.optional(daySchema),
  /** Lists of prepared spells that she keeps by name. */
  sets: z.optional(setsSchema),
});

export const spellSchema = z.object({
  ...stamp,
  character: recordId,
  design: designSchema,
  tags: z._default(list(text(BOOK_LIMITS.tag), BOOK_LIMITS.tags), () => []),
  starred: z.optional(z.boolean()),
  /** She has researched this wordspell. */
  researched: z.optional(z.boolean()),
  /** A bloodline or the like gave it, so it is not one of her spells known. */
  granted: z.optional(z.boolean()),
  verdict: z.optional(verdictSchema),
  /** When its design was last saved. */
  changed: z.number(),
});

const inCampaign = { ...stamp, campaign: recordId };

/** Designs hold a homebrew word under its name, so its earlier names tell which of their copies are its own. */
const formerNames = z.optional(z.array(text(DESIGN_LIMITS.name)));

export const homebrewWith = <Shape extends z.core.$ZodShape>(shape: Shape) =>
  homebrewEntryWith({ ...shape, formerNames });

/** A spell as it was before it was sent again, with what the GM said of it. */
const versionSchema = z.extend(judgementSchema, { design: designSchema, decision: z.optional(z.enum(DECISIONS)) });

export const submissionWith = <Shape extends z.core.$ZodShape>(shape: Shape) =>
  z.discriminatedUnion('kind', [
    z.object({
      ...shape,
      ...judgementSchema.shape,
      kind: z.literal('spell'),
      design: designSchema,
      caster: casterSchema,
      claims: z.array(z.object({ class: z.nullable(z.enum(CLASS_IDS)), level: z.number() })),
      /** An English gloss that differed from the title. */
      gloss: z.optional(z.string()),
      /** Who sent it, if that is known. */
      from: z.string(),
      /** The sender's id on the roster. */
      player: z.optional(recordId),
      /** The spell's id in his book. One that came as typed text has none. */
      spell: z.optional(recordId),
      decision: z.optional(z.enum(DECISIONS)),
      /** The verdict, as it now is, has been copied for him. */
      sent: z.optional(z.boolean()),
      /** The rest of the character whom a book brought, until her player is on the roster. */
      character: z.optional(z.omit(playerSchema.shape.character, { caster: true })),
      /** The readings that its link came with. */
      readings: z.optional(readingsSchema),
      /** Its thread, oldest first. */
      earlier: z.optional(z.array(versionSchema)),
    }),
    z.object({
      ...shape,
      kind: z.literal('error'),
      input: z.string(),
      cause: z.string(),
      rules: z.optional(z.enum(RULESET_IDS)),
      from: z.optional(z.string()),
      player: z.optional(recordId),
      class: z.optional(z.enum(CLASS_IDS)),
    }),
    // Only the first release stored these.
    z.object({ ...shape, kind: z.literal('skipped'), input: z.string() }),
  ]);

const SCHEMAS = {
  campaigns: campaignSchema,
  /** What is `given` came from the GM's link, and only a later link changes it. */
  homebrew: homebrewWith({ ...inCampaign, given: z.optional(z.literal(true)) }),
  characters: characterSchema,
  spells: spellSchema,
  submissions: submissionWith(inCampaign),
  /** Those that the first release matched to no saved spell. They wait here to be placed or removed. */
  verdicts: z.extend(verdictSchema, stamp),
  /** What could not be read when it was migrated or restored, exactly as it was. */
  leftovers: z.object({ ...stamp, collection: z.string(), raw: z.unknown(), tooNew: z.boolean() }),
};

export type Records = { [Name in keyof typeof SCHEMAS]: z.infer<(typeof SCHEMAS)[Name]> };
export type TableName = keyof Records;
export const TABLES = Object.keys(SCHEMAS) as TableName[];

export type Campaign = Records['campaigns'];
export type Player = z.infer<typeof playerSchema>;
export type Character = Records['characters'];
export type SavedSpell = Records['spells'];
export type Homebrew = Records['homebrew'];
export type QueueEntry = Records['submissions'];
export type Submitted = Extract<QueueEntry, { kind: 'spell' }>;

/** A record that is not stored yet, or that comes from a file. */
export type Unstamped<T> = T extends unknown
  ? Omit<T, 'id' | 'created' | 'campaign'> & { id?: string; created?: number; campaign?: string }
  : never;

export const unstamped = { id: z.optional(recordId), created: z.optional(z.number()), campaign: z.optional(recordId) };

export const recordFormat = <Name extends TableName>(name: Name): Format<Records[Name]> => ({
  version: 2,
  schema: SCHEMAS[name] as z.ZodMiniType as z.ZodMiniType<Records[Name]>,
});

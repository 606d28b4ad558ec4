import type { ClauseId, Measure, Thing, Trait } from '../bases/line-vocabulary';
import type {
  ClassLevels,
  Condition,
  DamageType,
  Descriptor,
  Family,
  Group,
  SaveResult,
  SaveType,
  School,
  Subschool,
  TimeUnit,
} from '../vocabulary';

/** A number that may be rolled or grow with caster level: dice, plus `flat`, plus `perLevel`. */
export interface Formula {
  dice?: number;
  die?: number;
  /** `dice` are gained once for each this many caster levels, up to `maxDice`. Without it they are fixed. */
  levelsPerDie?: number;
  maxDice?: number;
  flat?: number;
  /** Gained once for each `levelsPerStep` caster levels (by default, each one), up to `maxBonus`. */
  perLevel?: number;
  levelsPerStep?: number;
  maxBonus?: number;
}

export interface Amount extends Formula {
  unit?: TimeUnit | 'feet';
  /** It is the word's duration in all but name, so Extend doubles it. */
  lasts?: true;
}

export interface Damage extends Formula {
  type: DamageType;
  repeats?: 'once' | 'each-round';
  /** What a successful save leaves, where that is neither half nor nothing. */
  onSave?: Formula;
  /** The word's save is against its other damage. */
  noSave?: true;
  againstOutsiders?: Formula;
  nonlethal?: boolean;
  /** A base's damage that fits no one formula. It counts as a damage word with no dice. */
  printed?: StatLine;
  /** What a base's stat line adds to its dice. */
  remark?: StatLine;
}

/** A number in a stat line, with what it counts. `afterLevel` leaves that many caster levels out of the count. */
export type Figure = Amount & { afterLevel?: number } & (
    | { thing: Thing; traits?: Trait[] }
    | { measure: Measure }
    | { blocks: 'cube' | 'square'; side: number }
    | Pick<Damage, 'type' | 'nonlethal'>
    | Pick<Amount, 'unit'>
  );

/** `or` makes it an alternative to what went before. Only a homebrew base has `own` words. */
export type Clause = { is: ClauseId; of?: Figure[]; or?: true } | { is: 'own'; text: string };

/** One line of an ordinary spell's stat block. */
export type StatLine = Clause[];

export type Duration =
  | { kind: 'instantaneous' | 'permanent' }
  /** `line` is a base's own, and `timed` says that Extend doubles it. */
  | { kind: 'varies'; line?: StatLine; timed?: boolean }
  | { kind: 'concentration'; upTo?: Amount; dismissible?: true }
  | { kind: 'timed'; length: Amount; dismissible?: true };

export interface Save {
  type: SaveType;
  result: SaveResult;
  harmless?: true;
}

export interface Bonus {
  type: 'armor' | 'circumstance' | 'deflection' | 'enhancement' | 'insight' | 'resistance' | 'sacred' | 'size';
  to: 'armor-class' | 'saves' | 'abilities' | 'skills';
}

export interface Boost {
  id: string;
  /** Null when the book states no cost; the ruleset then decides. */
  levels: number | null;
  excludes?: string;
  /** Homebrew only. */
  text?: string;
  /** Fields that replace the word's own. `amounts` are merged by name. */
  changes?: Partial<Omit<EffectWord, 'id' | 'levels' | 'boosts'>>;
}

export interface EffectWord {
  /** Permanent: links and files hold it. */
  id: string;
  /** The key of its description, where another ruleset has a different word of this id. */
  describedAs?: string;
  /** Only published words have one. */
  group?: Group;
  /** Homebrew only: published words are described in each language. */
  text?: string;
  school: School;
  subschools?: readonly Subschool[];
  descriptors?: readonly Descriptor[];
  levels: ClassLevels;
  duration: Duration;
  save?: Save;
  resistance: 'yes' | 'no' | 'harmless';
  /** The families of target word that it works with. */
  targets: readonly Family[];
  projectable?: boolean;
  attack?: 'touch-when-single' | 'ranged-touch-when-single' | 'ranged-touch';
  /** Hit-point damage, which counts toward the dice cap. */
  damage?: readonly Damage[];
  /** The other numbers that caster level or metamagic changes. Descriptions refer to them by name. */
  amounts?: Readonly<Record<string, Amount>>;
  boosts?: readonly Boost[];
  /** The victim may save again on later turns. */
  laterSaves?: boolean;
  emanation?: boolean;
  /** It shares a spell with no other effect word. */
  alone?: boolean;
  /** It is cast as an immediate action. */
  immediate?: boolean;
  /** The spell's other words affect this creature instead of the spell's target. */
  redirects?: 'summoned' | 'opener';
  /** It reads differently when its target word counts as boosted (R9). */
  readsBoostedTarget?: boolean;
  /** It can cost hit points without being a damage word: cures against undead, bleed, falls, a painful aura (R4). */
  uncountedDamage?: boolean;
  /** What it can inflict on a victim. */
  conditions?: readonly Condition[];
  bonuses?: readonly Bonus[];
}

import type { ClassLevels, Descriptor, Edition, Family, SaveType, School, Subschool } from '../vocabulary';

export const REACHES = ['single', 'multiple', 'greater', 'beyond', 'none'] as const;
export const SPEEDS = ['standard', 'longer', 'swift', 'immediate'] as const;

/** How a spell is classed for the house rule. For published spells this is model-labelled, so the user may overrule it. */
export interface Classing {
  reach: (typeof REACHES)[number];
  family: Family | null;
  speed: (typeof SPEEDS)[number];
}

export interface BaseDamage {
  type?: string;
  die?: number;
  dice?: number;
  perLevels?: number | null;
  maxDice?: number | null;
  plus?: number;
  note?: string;
  /** Only `formula` tells the damage. */
  irregular?: boolean;
  formula?: string;
}

/** The stat lines of an ordinary spell. Texts are as a rulebook prints them. */
export interface StatLines extends Classing {
  school: School;
  subschools?: Subschool[];
  descriptors?: Descriptor[];
  levels: ClassLevels;
  components?: string;
  castingTime?: string;
  range?: string;
  aim?: { kind: 'target' | 'area' | 'effect'; text: string };
  duration?: string;
  save?: string;
  saveType?: SaveType | null;
  spellResistance?: string;
  damage?: BaseDamage | null;
}

export interface PublishedSpell extends StatLines {
  id: string;
}

export interface CustomBase extends StatLines {
  name: string;
  /** What the spell does, in the user's words. */
  text?: string;
}

export type SpellLists = Readonly<Record<Edition, ReadonlyMap<string, PublishedSpell>>>;

/** A design's base. `reach`, `family` and `speed` are there only where the user overrules the spell's own. */
export type BaseChoice = ({ spell: string; edition: Edition } | { custom: CustomBase }) &
  Partial<Classing> & { dice?: number };

import type { RulesetId } from '../../rules/design/design';
import type {
  Ability,
  ClassId,
  Condition,
  DamageType,
  Descriptor,
  Edition,
  Family,
  Group,
  SaveResult,
  SaveType,
  School,
  Subschool,
} from '../../rules/vocabulary';

const asWritten = <Id extends string>(...ids: Id[]) =>
  Object.fromEntries(ids.map((id): [string, string] => [id, id])) as Record<Id, string>;

const classes: Record<ClassId, string> = asWritten(
  'alchemist',
  'bard',
  'cleric',
  'druid',
  'inquisitor',
  'magus',
  'oracle',
  'paladin',
  'ranger',
  'sorcerer',
  'summoner',
  'witch',
  'wizard',
);

const schools: Record<School, string> = asWritten(
  'abjuration',
  'conjuration',
  'divination',
  'enchantment',
  'evocation',
  'illusion',
  'necromancy',
  'transmutation',
  'universal',
);

const subschools: Record<Subschool, string> = asWritten(
  'calling',
  'charm',
  'compulsion',
  'creation',
  'figment',
  'glamer',
  'healing',
  'pattern',
  'phantasm',
  'polymorph',
  'scrying',
  'shadow',
  'summoning',
  'teleportation',
);

const descriptors: Record<Descriptor, string> = asWritten(
  'acid',
  'air',
  'chaotic',
  'cold',
  'darkness',
  'death',
  'earth',
  'electricity',
  'evil',
  'fear',
  'fire',
  'force',
  'good',
  'language-dependent',
  'lawful',
  'light',
  'mind-affecting',
  'sonic',
  'water',
);

const groups: Record<Group, string> = asWritten(
  'acid',
  'alignment',
  'animal',
  'armor',
  'binding',
  'body',
  'change',
  'cold',
  'command',
  'concealing',
  'death',
  'destruction',
  'detection',
  'dispelling',
  'divination',
  'electricity',
  'fear',
  'fire',
  'flight',
  'force',
  'gravity',
  'healing',
  'illumination',
  'illusion',
  'language',
  'life',
  'pain',
  'power',
  'sonic',
  'summoning',
  'teleportation',
  'time',
  'wall',
  'weather',
  'wounding',
);

const conditions: Record<Condition, string> = {
  ...asWritten(
    'bleeding',
    'blinded',
    'charmed',
    'compelled',
    'deafened',
    'entangled',
    'fatigued',
    'frightened',
    'nauseated',
    'paralyzed',
    'prone',
    'shaken',
    'sickened',
    'slowed',
    'staggered',
    'stunned',
  ),
  'negative-levels': 'negative levels',
};

const damageTypes: Record<DamageType, string> = asWritten(
  'acid',
  'cold',
  'electricity',
  'fire',
  'sonic',
  'force',
  'untyped',
  'negative',
  'positive',
  'bludgeoning',
  'piercing',
  'slashing',
);

const saveResults: Record<SaveResult, string> = {
  ...asWritten('negates', 'half', 'partial', 'disbelief'),
  special: '(see text)',
};

const saves: Record<SaveType, string> = { fortitude: 'Fortitude', reflex: 'Reflex', will: 'Will' };

const families: Record<Family, string> = {
  personal: 'Personal',
  selected: 'Selected',
  barrier: 'Barrier',
  burst: 'Burst',
  cone: 'Cone',
  line: 'Line',
};

const abilities: Record<Ability, string> = { intelligence: 'Int', wisdom: 'Wis', charisma: 'Cha' };

const editions: Record<Edition, string> = { '3.5': 'D&D 3.5', pathfinder: 'Pathfinder' };

export const terms = {
  classes,
  schools,
  subschools,
  descriptors,
  groups,
  conditions,
  damageTypes,
  saves,
  saveResults,
  families,
  abilities,
  editions,
  rulesets: { house: 'House rules', official: 'Official rules' } satisfies Record<RulesetId, string>,
  anyClass: 'any class',
  sorcererWizard: 'sorcerer/wizard',
  /** Joins the items of a plain list, and whole sentences. */
  comma: ', ',
  semicolon: '; ',
  space: ' ',
  aside: (text: string, aside: string) => `${text} (${aside})`,
  labelled: (label: string, value: string) => `${label}: ${value}`,
  classLevel: (className: string, level: number | string) => `${className} ${level}`,
};

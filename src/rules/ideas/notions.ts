import type { Condition, DamageType, Family } from '../vocabulary';
import type { Purpose } from '../words/purposes';

/** Something that a player may want done. Lists hold ids, and `word+boost` is a word with that boost. */
export interface Deed {
  does?: string;
  /** Words that do it less well, or by the way. */
  broadly?: string;
  /** Words that do a part of it, or something akin. */
  nearly?: string;
  /** Any word with one of these facts does it too, homebrew included. */
  damage?: DamageType;
  condition?: Condition;
  purpose?: Purpose;
  /** The shape that it suggests where none is asked for. */
  shape?: Family;
}

const CURES = 'lesser-cure moderate-cure greater-cure elder-cure';
const ARMOR = 'force-shield force-armor force-ward';
const WOUNDS = 'lesser-wound moderate-wound greater-wound elder-wound';
const SERVITORS = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'].map((rank) => `servitor-${rank}`).join(' ');

/** Model-labelled. A deed with no words is known, so that we can say that no word does it. */
const deeds = {
  damage: { purpose: 'damage' },
  explosion: { damage: 'fire', broadly: 'force-blast sound-blast', shape: 'burst' },
  fire: { damage: 'fire' },
  cold: { damage: 'cold', does: 'ice-wall', nearly: 'blizzard' },
  acid: { damage: 'acid' },
  electricity: { damage: 'electricity' },
  sonic: { damage: 'sonic' },
  force: { damage: 'force', nearly: ARMOR },
  wound: { does: WOUNDS, nearly: 'life-leech slay' },
  smite: { does: 'alignment-assault', nearly: 'alignment-shield alignment-aura' },
  'harm-undead': { does: CURES, nearly: 'alignment-assault' },
  kill: { does: 'slay kill horror', purpose: 'damage' },
  death: { does: 'slay kill horror', nearly: `life-leech ${WOUNDS}` },
  drain: { condition: 'negative-levels', nearly: WOUNDS },
  bleed: { does: 'bleeding-wounds+bleed' },
  lingering: {
    does: 'corrosive-bolt caustic-cloud winters-wrath fire-wall bleeding-wounds+bleed blizzard+cold-damage',
  },
  break: { does: 'damage', nearly: 'rumble' },
  earthquake: { does: 'rumble' },
  blades: { does: 'blade-wall' },
  stone: { does: 'stone-wall', nearly: 'rumble' },

  control: { purpose: 'control' },
  slow: {
    condition: 'slowed',
    does: 'decelerate',
    broadly: 'frost-fingers ice-blast',
    nearly: 'discordant-note blizzard',
  },
  stagger: { condition: 'staggered' },
  entangle: { condition: 'entangled', nearly: 'cramp paralyze-humanoid paralyze-creature blizzard' },
  hold: { condition: 'paralyzed', nearly: 'ice-blast simple-order' },
  stun: { condition: 'stunned', nearly: 'frost-fingers discordant-note decelerate paralyze-humanoid torture' },
  sleep: { nearly: 'paralyze-humanoid paralyze-creature natures-calm' },
  fear: { condition: 'frightened', does: 'horror' },
  sicken: { condition: 'sickened', does: 'torture' },
  nauseate: { condition: 'nauseated', nearly: 'wrack acid-wave' },
  pain: { does: 'wrack torture', nearly: 'cramp' },
  poison: { nearly: 'wrack torture acid-wave caustic-cloud' },
  weaken: { does: 'wrack life-leech', nearly: 'cramp torture decelerate' },
  fatigue: { condition: 'fatigued', nearly: 'wrack' },
  blind: { condition: 'blinded', nearly: 'gloom fog-bank' },
  deafen: { condition: 'deafened' },
  prone: { condition: 'prone' },
  push: { does: 'wind-blast repulse', nearly: 'unfetter' },
  charm: { does: 'friendship', nearly: 'wild-lure complex-order' },
  command: { does: 'simple-order complex-order crush-will', nearly: 'natures-command' },
  dominate: { does: 'crush-will', nearly: 'complex-order natures-command friendship' },
  confuse: { nearly: 'simple-order complex-order' },
  calm: { does: 'natures-calm', nearly: 'friendship' },
  animal: { does: 'wild-lure', broadly: 'natures-calm natures-command' },
  'charm-animal': { does: 'wild-lure', nearly: 'natures-calm natures-command' },
  'command-animal': { does: 'natures-command', nearly: 'wild-lure' },
  lock: { does: 'lock-ward' },

  protect: { does: `${ARMOR} alignment-aura`, purpose: 'protect' },
  armor: { does: ARMOR, nearly: 'force-block alignment-shield alignment-aura' },
  resist: { does: 'energy-resistance energy-immunity', nearly: 'fortify resist-arcana' },
  immune: { does: 'energy-immunity', nearly: 'energy-resistance' },
  saves: { does: 'fortify', nearly: 'alignment-shield alignment-aura' },
  'ward-mind': { nearly: 'fortify alignment-shield' },
  'ward-alignment': { does: 'alignment-shield alignment-aura' },
  'ward-death': { does: 'grave-bane' },
  'ward-magic': { does: 'resist-arcana negation', nearly: 'fortify' },
  arrows: { does: 'wind-wall repulse', nearly: ARMOR },
  wall: { does: 'stone-wall ice-wall fire-wall blade-wall wind-wall', shape: 'barrier' },
  block: { does: 'stone-wall ice-wall', nearly: 'fire-wall blade-wall wind-wall', shape: 'barrier' },
  dispel: { does: 'unmake suppress+unwilling', nearly: 'negation suppress' },
  antimagic: { does: 'negation', nearly: 'unmake suppress+unwilling resist-arcana' },

  heal: { does: CURES },
  stabilize: { does: 'soothing-touch', nearly: CURES },
  purify: { does: 'purify', nearly: 'soothing-touch+cure-condition' },
  soothe: { does: 'soothing-touch+cure-condition' },
  'cure-other': {},
  revive: { does: 'revive life-touch' },
  undead: { does: 'undeath' },
  summon: { does: SERVITORS },

  enhance: { purpose: 'enhance', does: 'fortify' },
  strength: { does: 'enhance-form perfect-form', nearly: 'altered-form bestial-form monstrous-form' },
  transform: { does: 'altered-form bestial-form monstrous-form' },
  claws: { does: 'altered-form bestial-form monstrous-form' },
  burrow: { does: 'monstrous-form' },
  grow: { nearly: 'enhance-form perfect-form' },
  haste: { does: 'accelerate', nearly: 'dash fleet' },
  'extra-attack': { does: 'accelerate+extra-attack', nearly: 'borrow-future' },
  'extra-action': { does: 'borrow-future greater-borrow-future lesser-borrow-future accelerate control-time' },
  'stop-time': { does: 'control-time', nearly: 'greater-borrow-future borrow-future' },
  run: { does: 'dash fleet accelerate' },
  escape: { does: 'dimensional-hop dimensional-jump', nearly: 'dash fleet disappear fade fog-bank accelerate' },
  fly: { does: 'soar', nearly: 'float glide bestial-form' },
  levitate: { does: 'float', nearly: 'soar' },
  fall: { does: 'glide', nearly: 'float' },
  gravity: { does: 'unfetter repulse' },
  telekinesis: { does: 'lift', nearly: 'unfetter' },
  teleport: { does: 'dimensional-hop dimensional-jump', nearly: 'dimensional-shift' },
  travel: { does: 'dimensional-jump', nearly: 'dimensional-hop soar' },
  planes: { does: 'dimensional-shift dimensional-gate' },

  invisible: { does: 'disappear unseen-shell', broadly: 'fade' },
  'stay-invisible': { does: 'disappear+stay-invisible unseen-shell+stay-invisible fade+stay-invisible' },
  hide: { does: 'disappear unseen-shell', purpose: 'hide' },
  fog: { does: 'fog-bank', nearly: 'blizzard caustic-cloud' },
  cloud: { does: 'fog-bank caustic-cloud', nearly: 'blizzard', shape: 'burst' },
  dark: { does: 'gloom' },
  light: { does: 'radiance sunshine' },
  daylight: { does: 'sunshine', nearly: 'radiance' },
  illusion: { does: 'glimmering', nearly: 'echo' },
  noise: { does: 'echo' },
  distract: { does: 'echo glimmering' },
  wind: { does: 'wind-blast wind-wall', nearly: 'storm-master' },
  snow: { does: 'blizzard winters-wrath', nearly: 'ice-blast frost-fingers' },
  storm: { does: 'catastrophe blizzard winters-wrath cinder-storm', nearly: 'storm-master wind-blast', shape: 'burst' },
  weather: { does: 'storm-master', nearly: 'fog-bank blizzard wind-blast' },

  detect: { does: 'sense-magic sense-hidden', purpose: 'learn' },
  magic: {},
  'sense-magic': { does: 'sense-magic' },
  'sense-alignment': { does: 'sense-alignment' },
  thoughts: { does: 'sense-thoughts' },
  'see-invisible': { does: 'sense-hidden' },
  'true-sight': { does: 'sense-hidden+true-sight', nearly: 'sense-hidden' },
  scry: { does: 'far-sight' },
  locate: { does: 'locate', nearly: 'beacon far-sight' },
  'way-back': { does: 'beacon locate' },
  predict: { does: 'predict' },
  read: { does: 'decipher translate' },
  language: { does: 'translate', nearly: 'decipher' },
  message: { does: 'far-casting' },

  silence: {},
  water: {},
  unlock: { nearly: 'damage' },
  create: {},
  petrify: { nearly: 'paralyze-creature permanent-paralysis' },
} satisfies Record<string, Deed>;

export type DeedId = keyof typeof deeds;
export const DEEDS: Readonly<Record<DeedId, Deed>> = deeds;

const each = (ids: DeedId[], meant: DeedId) => Object.fromEntries(ids.map((id) => [id, meant]));
const ELEMENTS: DeedId[] = ['fire', 'cold', 'acid', 'electricity', 'sonic', 'explosion'];
const WARDS = {
  ...each(ELEMENTS, 'resist'),
  ...each(['kill', 'death', 'drain', 'wound', 'undead'], 'ward-death'),
  ...each(['fear', 'charm', 'command', 'dominate', 'poison', 'hold', 'sleep', 'stun', 'sicken', 'weaken'], 'ward-mind'),
  ...each(['damage', 'blades', 'claws'], 'armor'),
  smite: 'ward-alignment',
  magic: 'ward-magic',
  arrows: 'arrows',
  fall: 'fall',
} as const;
const BEASTS = { animal: 'command-animal' } as const;
const RID = {
  ...each(['poison', 'drain', 'weaken', 'purify'], 'purify'),
  ...each(['fear', 'fatigue', 'sicken', 'pain'], 'soothe'),
  ...each(['blind', 'deafen', 'hold', 'stun', 'petrify', 'nauseate'], 'cure-other'),
  ...each(['magic', 'enhance', 'charm', 'dominate', 'invisible'], 'dispel'),
  ...each(['damage', 'wound', 'bleed', 'heal'], 'heal'),
} as const;

/** Two deeds side by side, in either order, that mean a third: to protect, and fire, is to resist fire. */
export const PAIRS: Partial<Record<DeedId, Partial<Record<DeedId, DeedId>>>> = {
  protect: WARDS,
  resist: WARDS,
  armor: WARDS,
  block: WARDS,
  immune: { ...WARDS, ...each(ELEMENTS, 'immune') },
  heal: RID,
  purify: RID,
  dispel: { ...RID, dark: 'daylight' },
  detect: {
    ...each(['invisible', 'hide'], 'see-invisible'),
    ...each(['illusion', 'transform'], 'true-sight'),
    ...each(['smite', 'undead'], 'sense-alignment'),
    dark: 'claws',
    magic: 'sense-magic',
    thoughts: 'thoughts',
    predict: 'predict',
    scry: 'scry',
    locate: 'locate',
  },
  read: { thoughts: 'thoughts', magic: 'read', language: 'read' },
  damage: { undead: 'harm-undead', smite: 'smite' },
  kill: { undead: 'harm-undead', smite: 'smite' },
  smite: { undead: 'harm-undead' },
  break: { undead: 'harm-undead', magic: 'dispel', wall: 'break', stone: 'break', lock: 'break', weaken: 'purify' },
  revive: { undead: 'undead', death: 'revive' },
  summon: { ...each(['animal', ...ELEMENTS], 'summon'), undead: 'undead' },
  transform: { animal: 'transform', stone: 'petrify' },
  charm: { animal: 'charm-animal' },
  calm: { animal: 'calm' },
  language: { animal: 'charm-animal' },
  command: { ...BEASTS, undead: 'undead' },
  dominate: BEASTS,
  control: {
    ...BEASTS,
    ...each(['escape', 'run'], 'slow'),
    arrows: 'arrows',
    fall: 'fall',
    bleed: 'stabilize',
    magic: 'antimagic',
    undead: 'undead',
    weather: 'weather',
    thoughts: 'dominate',
    gravity: 'gravity',
  },
  illusion: { sonic: 'noise', noise: 'noise' },
  distract: { sonic: 'noise' },
  slow: { fall: 'fall' },
  light: { dark: 'light' },
  teleport: { planes: 'planes', travel: 'travel' },
  travel: { planes: 'planes' },
  enhance: { strength: 'strength', saves: 'saves', armor: 'armor', run: 'run', haste: 'haste' },
};

/** Where a spell lands, and on whom. */
export const AIMS = [
  'self',
  'ally',
  'allies',
  'foe',
  'foes',
  'many',
  'area',
  'burst',
  'cone',
  'line',
  'ray',
  'big',
] as const;
export type AimId = (typeof AIMS)[number];

/** How a spell is cast, with the feats and meta words that make it so. */
export const MANNERS = {
  stronger: 'empower maximize intensified',
  maximized: 'maximize',
  longer: 'extend lengthy',
  farther: 'enlarge distant reach reach-3-5',
  wider: 'widen',
  quick: 'quicken',
  silent: 'silent quiet',
  still: 'still careful',
  unnoticed: 'disguise silent quiet',
  'harder-save': 'heighten persistent irresistible focused',
  nonlethal: 'merciful subdual-substitution',
  'spare-allies': 'selective',
  'no-save': '',
  'no-resistance': 'piercing penetrating',
  repeated: 'repeat echoing',
  bouncing: 'bouncing',
  ghosts: 'ectoplasmic',
} as const;
export type MannerId = keyof typeof MANNERS;

export type NotionId = DeedId | AimId | MannerId;

/** One thing that a wish asks for, with the words in which it was asked. */
export type WishPart = { text: string } & (
  | { kind: 'deed'; id: DeedId; spell?: string; unwanted?: true }
  | { kind: 'aim'; id: AimId }
  | { kind: 'manner'; id: MannerId }
  /** Words by their own names, and an ordinary spell by its. */
  | { kind: 'word'; id: string }
  | { kind: 'feat'; id: string }
  | { kind: 'spell'; id: string }
  | { kind: 'level'; id: number }
);

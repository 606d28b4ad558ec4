import type { EffectWord } from './effect-word';

export const PURPOSES = [
  'damage',
  'control',
  'protect',
  'heal',
  'move',
  'learn',
  'enhance',
  'hide',
  'summon',
  'dispel',
  'utility',
] as const;
export type Purpose = (typeof PURPOSES)[number];

/** What a word does to a living creature that it is cast on. `neither` works on a place or a thing, or cuts both ways. */
export type Bearing = 'helps' | 'harms' | 'neither' | 'unknown';

export interface Usage {
  /** The main one first. Empty where they are unknown. */
  purposes: readonly Purpose[];
  bearing: Bearing;
}

const SERVITORS = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'].map((rank) => `servitor-${rank}`).join(' ');

/** Model-labelled from the published text. Words that only deal hit-point damage need no label. */
const LABELS: [Bearing, Purpose[], string][] = [
  ['harms', ['damage'], 'kill bleeding-wounds'],
  [
    'harms',
    ['damage', 'control'],
    `acid-wave caustic-cloud alignment-assault frost-fingers ice-blast winters-wrath thunder-strike discordant-note
     destructive-vibration rumble catastrophe fire-wall blade-wall life-leech`,
  ],
  [
    'harms',
    ['control'],
    `natures-calm wild-lure natures-command paralyze-humanoid paralyze-creature permanent-paralysis friendship
     simple-order complex-order crush-will spook terror blind stun cramp wrack torture decelerate unfetter wind-blast
     blizzard`,
  ],
  ['harms', ['control', 'protect'], 'repulse'],
  [
    'helps',
    ['protect'],
    `alignment-shield alignment-aura force-block force-shield force-armor force-ward fortify energy-resistance
     energy-immunity grave-bane resist-arcana`,
  ],
  ['helps', ['heal'], 'soothing-touch lesser-cure moderate-cure greater-cure elder-cure purify revive life-touch'],
  ['helps', ['move'], 'glide float soar dimensional-hop dimensional-jump dimensional-shift fleet dash'],
  ['helps', ['enhance', 'move'], 'accelerate altered-form bestial-form monstrous-form'],
  [
    'helps',
    ['enhance'],
    'enhance-form perfect-form lesser-borrow-future borrow-future greater-borrow-future control-time',
  ],
  ['helps', ['learn'], 'beacon far-sight locate decipher predict'],
  ['helps', ['learn', 'utility'], 'translate far-casting'],
  ['helps', ['hide'], 'fade disappear unseen-shell'],
  ['helps', ['dispel'], 'suppress'],
  ['helps', ['utility'], 'lift storm-master'],
  ['neither', ['learn'], 'sense-magic sense-alignment sense-thoughts sense-hidden'],
  ['neither', ['summon'], `undeath ${SERVITORS}`],
  ['neither', ['dispel'], 'unmake'],
  ['neither', ['dispel', 'protect'], 'negation'],
  ['neither', ['control', 'protect'], 'wind-wall ice-wall stone-wall'],
  ['neither', ['hide', 'control'], 'fog-bank gloom'],
  ['neither', ['hide'], 'echo glimmering'],
  ['neither', ['move'], 'dimensional-gate'],
  ['neither', ['utility'], 'radiance sunshine lock-ward damage'],
];

const LABELLED = new Map<string, Usage>(
  LABELS.flatMap(([bearing, purposes, ids]) => ids.split(/\s+/).map((id) => [id, { purposes, bearing }] as const)),
);

function guessedPurposes({ school, subschools, save, damage }: EffectWord, bearing: Bearing): Purpose[] {
  if (damage) return ['damage'];
  if (subschools?.includes('healing')) return ['heal'];
  if (subschools?.includes('teleportation')) return ['move'];
  if (subschools?.includes('summoning')) return ['summon'];
  if (school === 'divination') return ['learn'];
  if (school === 'abjuration' && bearing === 'helps') return ['protect'];
  return save && bearing === 'harms' ? ['control'] : [];
}

/** Only what the fields leave in no doubt. A Personal word's damage, as of a fiery aura, may well be for others. */
function guessedBearing({ school, save, resistance, damage, targets }: EffectWord): Bearing {
  if (save?.harmless || resistance === 'harmless') return damage ? 'unknown' : 'helps';
  if (targets.every((family) => family === 'personal')) return 'unknown';
  return damage || (save && (school === 'enchantment' || school === 'necromancy')) ? 'harms' : 'unknown';
}

/** Give the word as the spell has it, and its boosts, since a boost can turn it. Homebrew and bases go by their fields. */
export function usageOf(word: EffectWord, boosts: readonly { id: string }[] = []): Usage {
  const label = LABELLED.get(word.id);
  if (!label) {
    const bearing = guessedBearing(word);
    return { purposes: guessedPurposes(word, bearing), bearing };
  }
  if (word.id === 'suppress' && boosts.some(({ id }) => id === 'unwilling')) return { ...label, bearing: 'neither' };
  return word.damage && !label.purposes.includes('damage')
    ? { purposes: [...label.purposes, 'damage'], bearing: 'harms' }
    : label;
}

import type { EffectEntry } from '../../word-entry';

const solidWall = (material: string) =>
  `An upright wall of ${material} bars the way and blocks sight. It must form as one smooth, unbroken face. Its thickness in inches is {inches}, and its hit points are {hitPoints}.`;
const LOW_VISIBILITY =
  'Sight, darkvision too, ends at 5 ft: creatures that near have concealment, and the rest total concealment.';

export const terrainEntries: Record<string, EffectEntry> = {
  damage: {
    name: 'Damage',
    gist: 'break an object',
    text: 'An object becomes broken and loses half its full hit points. The weight limit, in pounds, is {pounds}. A magic item saves at an extra +4, a carried one uses its bearer’s save if that is better, and artifacts are immune.',
  },
  rumble: {
    name: 'Rumble',
    gist: 'an earthquake, prone',
    text: 'An earthquake deals {damage}, and whoever does not save falls prone. Caves, cliffs and tunnels give way, and may bury creatures by the rules for cave-ins and landslides. Structures take 100 damage, which usually brings down wood and masonry, but not stone or reinforced walls.',
  },
  catastrophe: {
    name: 'Catastrophe',
    gist: 'a storm of hail and lightning',
    text: 'Rain and hail obscure sight, rule out ranged attacks, give melee attacks a 20% miss chance and make difficult terrain for all but you. Hail deals {damage}, with no save, to each creature that starts its turn inside. Once a turn you can call lightning for {damage2}, sharing its dice among any targets you like; those who do not save also fall prone.',
  },
  'wind-wall': {
    name: 'Wind Wall',
    gist: 'a wall that stops arrows',
    text: 'An upright, see-through wall of wind makes every missile miss, short of boulders and siege shot. It stops gases, gaseous breath and gaseous creatures. For others it is difficult terrain and takes a DC 10 Strength check to cross, with one try a round.',
  },
  'fire-wall': {
    name: 'Fire Wall',
    gist: 'a wall of fire',
    text: 'An upright sheet of flame blocks sight. It deals {damage} to anyone who is in it as it appears or tries to cross it.',
  },
  'ice-wall': { name: 'Ice Wall', gist: 'a solid wall of ice', text: solidWall('ice') },
  'stone-wall': { name: 'Stone Wall', gist: 'a solid wall of stone', text: solidWall('stone (hardness 8)') },
  'blade-wall': {
    name: 'Blade Wall',
    gist: 'a wall of spinning blades',
    text: 'An upright wall of spinning blades gives cover without blocking sight, and deals {damage} to whoever touches it. Anyone crossing gets through, saving for half. Someone caught in it as it appears takes nothing on a save.',
  },
  'fog-bank': {
    name: 'Fog Bank',
    gist: 'fog that gives concealment',
    text: `Thick fog fills the area. ${LOW_VISIBILITY} Fire or a moderate wind clears the part that it reaches.`,
    unless: { moving: 'The fog stays where it is.' },
    boosts: {
      moving: { name: 'moving', text: 'If it is a burst, you can shift it 10 ft a round with a swift action.' },
    },
  },
  'wind-blast': {
    name: 'Wind Blast',
    gist: 'a gust that knocks prone',
    text: 'A gale throws creatures of up to Large size 10 ft back and prone. Moving through it takes a DC 20 Strength check, or DC 30 upwind; a failure costs 5 ft of movement, and the creature can go on only by another way. Fliers roll these saves and checks at –4.',
  },
  blizzard: {
    name: 'Blizzard',
    gist: 'snow that hides and hinders',
    text: `Heavy snow fills the area, and no wind clears it. ${LOW_VISIBILITY} The ground is difficult terrain, and very slippery for Acrobatics and Climb.`,
    boosts: { 'cold-damage': { name: 'cold damage', text: 'A creature that ends its turn inside takes {damage}.' } },
  },
  'storm-master': {
    name: 'Storm Master',
    gist: 'control the weather',
    text: 'You shift the weather within a mile, step by step either way: extreme heat, tornado, thunderstorm, warm rain, warm wind, calm, cold wind, cold rain, snow, blizzard, freezing cold. You choose its kind, but not details such as where lightning falls.',
    unless: { faster: 'Each step takes 10 minutes.' },
    boosts: { faster: { name: 'faster', text: 'Each step takes just 5 minutes.' } },
  },
};

import type { EffectEntry } from '../../word-entry';
import { SELECTED_BOOST } from './common';

const ALTERED =
  'two claws (1d6 each, 1d4 if Small); a bite (1d8, 1d6 if Small); climb 30 ft; swim 30 ft; darkvision 60 ft; low-light vision; scent';
const BESTIAL = `${ALTERED}; fly 30 ft (average); grab, or trip, with one natural attack; pounce`;
const MONSTROUS = `${BESTIAL}; burrow 30 ft; blindsense 30 ft; constrict (the grabbing attack’s damage + Strength modifier); ferocity; resistance 20 to one energy`;

const form = (name: string, gist: string, strength: number, benefits: string, armor: number): EffectEntry => ({
  name,
  gist,
  text: `The target changes shape, gaining +${strength} Strength (size) and {benefits} of these benefits: ${benefits}; +${armor} natural armor.`,
  boosts: {
    'extra-benefit': { name: 'extra benefit', text: 'The form has one benefit more than usual.' },
    selected: SELECTED_BOOST,
  },
});

const speed = (name: string, feet: number): EffectEntry => ({
  name,
  gist: `+${feet} ft speed`,
  text: `Adds ${feet} ft to the target’s base land speed.`,
});

const borrowFuture = (name: string, gist: string, actions: string, boosts?: EffectEntry['boosts']): EffectEntry => ({
  name,
  gist,
  text: `The target takes ${actions} right now. Nobody benefits from Borrow Future words more than once a round, even from two in one spell.`,
  unless: {
    staggered:
      'It forfeits its next turn without being helpless; whatever would happen or expire on that turn still does.',
  },
  boosts: { ...boosts, staggered: { name: 'staggered', text: 'It keeps its next turn, but is staggered during it.' } },
});

const OFF_COURSE = 'Arrival is 5 to 500 miles from the spot you intend.';

export const movementEntries: Record<string, EffectEntry> = {
  'altered-form': form('Altered Form', 'claws, senses, climb or swim', 2, ALTERED, 2),
  'bestial-form': form('Bestial Form', 'a beast’s shape: fly, grab, pounce', 4, BESTIAL, 4),
  'monstrous-form': form('Monstrous Form', 'a monster’s shape: burrow, constrict', 6, MONSTROUS, 4),
  glide: {
    name: 'Glide',
    gist: 'fall slowly and drift',
    text: 'The target sinks just 20 ft a round, and can drift 20 ft sideways for each 5 ft that it drops (80 ft a round at most), but never rise. Landing ends the spell. Should it end in midair, the target falls.',
  },
  float: {
    name: 'Float',
    gist: 'levitate',
    text: 'With a move action the target rises or sinks up to 30 ft a round; only some other force can shift it sideways. You cannot steer it, but you can end the spell with an immediate action.',
  },
  soar: {
    name: 'Soar',
    gist: 'fly at 60 ft',
    text: 'The target can fly at 60 ft (average), or 40 ft when encumbered or in medium or heavy armor. Its Fly checks gain an insight bonus of {bonus}.',
  },
  lift: {
    name: 'Lift',
    gist: 'move small things from afar',
    text: 'You move mundane objects of 5 pounds or less by thought, 15 ft a round, within {reach} of you. You cannot attack with them.',
  },
  unfetter: {
    name: 'Unfetter',
    gist: 'reverse gravity for a target',
    text: 'The target falls upward, with all that it carries, and takes falling damage from anything it strikes overhead. What it throws or shoots falls normally, and those attacks are at –4. When the spell ends it drops back, unless something holds it up.',
  },
  repulse: {
    name: 'Repulse',
    gist: 'hurl everything out of an area',
    text: 'Everything loose in the area, except you, falls outward to the closest edge at once, taking falling damage from any obstacle on the way. Only what flies can enter, and winged fliers need a DC 25 Fly check or are turned back for that turn. Missiles that cross the area always miss.',
    boosts: {
      'spare-allies': { name: 'spare allies', text: 'You can also exempt creatures of your choice, up to {spared}.' },
    },
  },
  'dimensional-hop': {
    name: 'Dimensional Hop',
    gist: 'teleport within sight',
    text: 'Willing targets teleport to a spot that you can see within the spell’s range.',
  },
  'dimensional-jump': {
    name: 'Dimensional Jump',
    gist: 'teleport to a known place',
    text: 'Willing targets, of whom you must be one, teleport to any place on this plane where you have been.',
  },
  'dimensional-shift': {
    name: 'Dimensional Shift',
    gist: 'travel to another plane',
    text: `Willing targets, of whom you must be one, teleport to a plane that you name. ${OFF_COURSE}`,
  },
  'dimensional-gate': {
    name: 'Dimensional Gate',
    gist: 'a portal to another plane',
    text: `An arch across the middle of the area opens onto another plane. Creatures, objects and magic pass through it both ways. ${OFF_COURSE}`,
  },
  fleet: speed('Fleet', 10),
  dash: speed('Dash', 30),
  accelerate: {
    name: 'Accelerate',
    gist: 'haste: an extra move action',
    text: 'The target has an extra move action every turn, to use at any point except in the middle of a full-round action.',
    boosts: {
      'extra-attack': {
        name: 'extra attack',
        text: 'On a full attack, it can trade that move action for one more attack at its best bonus.',
      },
    },
  },
  decelerate: {
    name: 'Decelerate',
    gist: 'slow: staggered',
    text: 'The target slows down and is staggered.',
    unless: { 'no-later-saves': 'It saves again as each of its turns ends, and a success frees it.' },
    boosts: { 'no-later-saves': { name: 'no later saves', text: 'It gets no later saves to break free.' } },
  },
  predict: {
    name: 'Predict',
    gist: 'an augury: weal or woe',
    text: 'Ask about one action to be taken in the coming hour. The omen is weal (good), woe (bad), or both (mixed or neutral). Its percent chance of being true is {accuracy}; otherwise it misleads. Asking again gives the same omen.',
  },
  'lesser-borrow-future': borrowFuture('Lesser Borrow Future', 'move now, lose next turn', 'a move action', {
    selected: SELECTED_BOOST,
  }),
  'borrow-future': borrowFuture('Borrow Future', 'act now, lose next turn', 'a standard action', {
    selected: SELECTED_BOOST,
  }),
  'greater-borrow-future': borrowFuture(
    'Greater Borrow Future',
    'a whole turn now, lose next turn',
    'a whole turn’s actions (standard plus move, or full-round)',
  ),
  'official-borrow-future': {
    ...borrowFuture('Borrow Future', 'a whole turn now, lose next turn', ''),
    text: 'The target takes a whole turn’s actions (standard plus move, or full-round) right now.',
  },
  'control-time': {
    name: 'Control Time',
    gist: 'stop time',
    text: 'Time stops while the target takes {actions} standard actions. It can cast spells and use what it was carrying, but cannot target other creatures, or affect them or any other object.',
  },
};

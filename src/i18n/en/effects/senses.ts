import type { EffectEntry } from '../../word-entry';

const REVEALED_BY_ATTACK = {
  unless: { 'stay-invisible': 'A creature that attacks or does anything else hostile reappears.' },
  boosts: {
    'stay-invisible': { name: 'stay invisible', text: 'Attacks and other hostile acts leave the invisibility intact.' },
  },
};

export const sensesEntries: Record<string, EffectEntry> = {
  fade: {
    name: 'Fade',
    gist: 'invisible for a moment',
    text: 'The target turns invisible. Its last round ends just as your turn begins.',
    ...REVEALED_BY_ATTACK,
  },
  disappear: { name: 'Disappear', gist: 'turn invisible', text: 'The target turns invisible.', ...REVEALED_BY_ATTACK },
  'unseen-shell': {
    name: 'Unseen Shell',
    gist: 'invisible within an area',
    text: 'Creatures and objects that you pick in the area turn invisible, gear and all. Whatever leaves the area, even a fired arrow, becomes visible again.',
    ...REVEALED_BY_ATTACK,
  },
  radiance: {
    name: 'Radiance',
    gist: 'torchlight',
    text: 'Normal light fills the area. For 20 ft beyond, the light is one step brighter, to normal at most.',
  },
  gloom: {
    name: 'Gloom',
    gist: 'darkness',
    text: 'Darkness spreads 20 ft, dimming natural light by one step. Mundane lights fail in it, as does magical light of a lower level than this spell. A place that is dark already does not change.',
  },
  sunshine: {
    name: 'Sunshine',
    gist: 'bright daylight',
    text: 'Bright light fills the area, and creatures sensitive to it suffer their penalties there. For 30 ft beyond, the light is one step brighter, to bright at most. It does no harm to those whom only the real sun hurts.',
  },
  echo: {
    name: 'Echo',
    gist: 'an illusory sound',
    text: 'Any sound but speech comes from one spot, steady, swelling or fading; its kind is fixed as you cast. The Perception DC to hear it is 0, which you can raise, or lower by up to {loudness}: from a voice at first to the noise of a battle at caster level 10.',
  },
  glimmering: {
    name: 'Glimmering',
    gist: 'a silent illusory image',
    text: 'A silent image of anything you like appears, and can never reach outside the area. Its motions loop every round, and you can alter them by concentrating.',
  },
};

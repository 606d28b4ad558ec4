import type { EffectEntry } from '../../word-entry';
import { SELECTED_BOOST } from './common';

export const knowledgeEntries: Record<string, EffectEntry> = {
  'sense-magic': {
    name: 'Sense Magic',
    gist: 'detect magic',
    text: 'You know how many magic auras are in the area, and where. One Knowledge (arcana) check for each tells its school, at DC 15 + spell level (or + half the caster level, if it is no spell). Spellcraft can identify an item. Even without a check, you can tell a strong aura: a spell of level 7 or more, or other magic of caster level 12 or more.',
  },
  'sense-alignment': {
    name: 'Sense Alignment',
    gist: 'detect evil, good, law or chaos',
    text: 'You sense whether an alignment is present in the area, and in whom or what. An aura reads as strong from an outsider, cleric or paladin of 5 or more Hit Dice, any other creature of 26 or more, and magic of caster level 17 or more. As you cast, you name what to seek from chaos, evil, good and law, normally just one.',
    boosts: {
      'two-alignments': { name: 'two alignments', text: 'You can seek two alignments at once.' },
      'all-alignments': { name: 'all alignments', text: 'You can seek all four at once, but never neutrality.' },
    },
  },
  'sense-thoughts': {
    name: 'Sense Thoughts',
    gist: 'read minds',
    text: 'Each round, pick a creature that you know is in the area and hear its surface thoughts. You cannot read one that saves for the rest of the spell, and if its Intelligence beats yours by 10 or more, it hears your thoughts instead.',
  },
  'sense-hidden': {
    name: 'Sense Hidden',
    gist: 'see the invisible',
    text: 'Invisible things and creatures in the area are visible to you, and you can tell that they are invisible.',
    boosts: {
      'true-sight': {
        name: 'true sight',
        text: 'You also see through illusions, polymorphs and magical concealment, and you save at +4 (circumstance) against illusions.',
      },
    },
  },
  beacon: {
    name: 'Beacon',
    gist: 'know the way back to a spot',
    text: 'You mark where you stand, and always know how far off it is and in what direction, in a straight line; it shows no route. Marking a new spot ends the old one.',
  },
  'far-sight': {
    name: 'Far Sight',
    gist: 'scry through a distant eye',
    text: 'You place a fixed, invisible, indestructible eye and can look through it in every direction, with all your own kinds of sight, magical ones too.',
    unless: { 'any-distance': 'It can be up to {reach} away.' },
    boosts: {
      'any-distance': {
        name: 'any distance',
        text: 'The eye can be anywhere on your plane. You can aim it within 10 ft of someone you know, but their Will save or spell resistance then stops it.',
      },
    },
  },
  locate: {
    name: 'Locate',
    gist: 'find the path to a place or object',
    text: 'Name a place where you have been or a thing that you have held. You always know the quickest way there for how you are traveling, even through a maze. The way need not be safe.',
  },
  decipher: {
    name: 'Decipher',
    gist: 'read one language, or read magic',
    text: 'Name a language as you cast, and the target reads it fluently. Name magic, and it reads scrolls, glyphs and the like without setting them off. Which language a text is in, you must know or guess.',
    boosts: { selected: SELECTED_BOOST },
  },
  translate: {
    name: 'Translate',
    gist: 'speak one language',
    text: 'Name any language that you have heard of, a racial one included. The target is fluent in it, spoken and written.',
  },
  'far-casting': {
    name: 'Far Casting',
    gist: 'talk across any distance',
    text: 'The target can converse with one willing creature that it knows of, anywhere on its plane. They understand each other whatever their languages.',
    boosts: { selected: SELECTED_BOOST },
  },
};

import type { ReferenceTopic } from '../../reference-entry';

export const castingTopics: ReferenceTopic[] = [
  {
    title: 'Concentration',
    entries: [
      {
        head: 'The check',
        text: 'Fail it and the spell is lost. Press Cast on any spell for each situation’s DC and your odds.',
        pathfinder: 'd20 + caster level + casting modifier.',
        '3.5': 'The Concentration skill, based on Constitution, once for each distraction.',
      },
      {
        head: 'Casting ability',
        text: 'Wizards use Intelligence; clerics, druids and rangers Wisdom; bards and sorcerers Charisma.',
        pathfinder: 'Paladins use Charisma.',
        '3.5': 'Paladins use Wisdom.',
      },
      {
        head: 'Casting defensively',
        text: 'Success means that you provoke no attack of opportunity.',
        pathfinder: 'DC 15 + twice the spell level.',
        '3.5': 'DC 15 + spell level.',
      },
      {
        head: 'Weather made by a spell',
        pathfinder: 'Treat it as being hit by that spell. (SRD: as that spell says.)',
        '3.5': 'As that spell says. (SRD: treat it as being hit by that spell.)',
      },
      { head: 'Combat Casting', text: 'The feat gives +4 when you cast defensively or in a grapple.' },
    ],
  },
  {
    title: 'Caster level, counterspells and resistance',
    entries: [
      {
        head: 'Caster level',
        text: 'It is usually your class level. You may cast at a lower one, for all the spell’s numbers together, down to the least at which your class gets the spell. Whatever adjusts it also counts against resistance and for dispelling, on either side.',
      },
      {
        head: 'Countering',
        text: 'Ready a standard action against one foe within range. When she casts, identify the spell with a free Spellcraft check (DC 15 + spell level) and spend the same spell. Both vanish.',
      },
      {
        head: 'What counters what',
        text: 'Metamagic makes no difference, nor does whether a spell is arcane or divine. Some opposites, such as haste and slow, counter each other. Improved Counterspell lets you use any spell of the same school that is at least a level higher.',
      },
      {
        head: 'Dispel magic as a counter',
        text: 'You need not identify the spell. Roll d20 + caster level against 11 + the foe’s.',
        pathfinder: 'The greater version adds 4.',
        '3.5': 'Your level counts up to 10, or 20 with the greater version.',
      },
      {
        head: 'Spell resistance',
        text: 'Roll d20 + caster level and meet or beat the SR, once per creature and casting. Spell Penetration adds 2, and its greater form 2 more. To receive a harmless spell, a creature lowers its resistance as a standard action.',
      },
      {
        head: 'Resistance and effects already there',
        pathfinder: 'It often does not help against them.',
        '3.5': 'It never helps against them. (SRD: in many cases it does not.)',
      },
    ],
  },
  {
    title: 'Saving throws',
    entries: [
      {
        head: 'The DC',
        text: '10 + the spell’s level for your class + your casting modifier. Spell Focus adds 1 in its school, and the greater feat 1 more.',
      },
      {
        head: 'Kinds of save',
        text: 'A success negates the spell, lessens it (partial), halves its damage, or sees through it (disbelief); some spells allow none. “Harmless” marks a beneficial spell, and “object” one that works on things. Anyone may choose not to save.',
      },
      { head: 'Natural 1 and 20', text: 'On a save, a 1 always fails and a 20 always succeeds.' },
      {
        head: 'Objects',
        text: 'Only magical or attended objects save, with their own bonus or their holder’s, whichever is better. A magic item’s own is 2 + half its caster level.',
      },
      {
        head: 'Carried gear',
        text: 'It is safe unless you roll a natural 1. Then take the first four that you carry of: shield, armor, magic helmet (SRD: or hat or headband), held item, magic cloak, stowed weapon, magic bracers, magic clothing, magic jewelry, anything else. One of them, at random, must save or take the damage.',
      },
      {
        head: 'Sensing a save',
        text: 'You know when a target has saved against a targeted spell, but not against an area or an effect.',
      },
      {
        head: 'Yourself, and willing targets',
        text: 'A spell on yourself alone allows no save and no resistance. An unconscious creature counts as willing; one that is only helpless does not.',
      },
    ],
  },
  {
    title: 'Range and area',
    entries: [
      {
        head: 'Close, medium and long',
        text: 'Close is 25 ft + 5 ft per two caster levels, medium 100 ft + 10 ft per level, and long 400 ft + 40 ft per level.',
      },
      {
        head: 'Other ranges',
        text: 'Personal, touch, a set number of feet, or unlimited within one plane. Any part of an area beyond the range is wasted.',
      },
      {
        head: 'Touches and rays',
        text: 'A ray is a ranged touch attack, and can be fired blind. Both kinds threaten a critical hit on a 20, for double damage.',
        pathfinder: 'A ray provokes an attack even when you cast defensively.',
      },
      {
        head: 'Touching several targets',
        pathfinder:
          'Up to six willing creatures in the round of casting; if the spell allows more rounds, six per full-round action.',
        '3.5': 'Every willing creature that you can reach in the round of casting.',
      },
      {
        head: 'Aiming',
        text: 'You must see or touch a target. Redirecting a spell takes a move action and provokes no attack of opportunity.',
      },
      {
        head: 'Counting squares',
        text: 'Start at a grid intersection. Diagonal steps cost 5 ft and 10 ft by turns. A square is in the area if its far edge is within reach.',
      },
      {
        head: 'Burst, emanation and spread',
        text: 'A burst is a sphere unless stated, and total cover stops it. An emanation is a burst that lasts. A spread flows round corners: measure along its path, with no diagonal across a corner.',
      },
      {
        head: 'Cone and line',
        text: 'Both start at a corner of your square. A cone is a quarter circle. A line takes every square that it crosses, up to its range or a barrier.',
      },
      {
        head: 'Cylinders and shaped areas',
        text: 'A cylinder falls from a level circle, whatever stands inside it. A shapeable area measures at least 10 ft each way.',
      },
      {
        head: 'Line of effect',
        text: 'You need a clear path to the target or the origin, and a burst, cone, cylinder or emanation needs one onward from there. Solid things block it, while fog and darkness do not. A 5-ft stretch of wall with a hole of one square foot does not block it.',
      },
    ],
  },
  {
    title: 'Time and components',
    entries: [
      {
        head: 'Durations',
        text: 'A spell is timed, instantaneous, permanent (but dispellable), kept up by concentration, or waiting to be discharged. The GM rolls a variable duration in secret.',
      },
      {
        head: 'Keeping a spell up',
        text: 'Concentrating takes a standard action each round and provokes no attack of opportunity. You can cast no other spell, distractions call for checks, and any stated maximum still holds. Stopping takes no action.',
      },
      {
        head: 'Dismissing',
        text: 'A spell marked (D) ends at your word, or your gesture if it has no verbal part. That is a standard action within range, and provokes no attack of opportunity.',
      },
      {
        head: 'Holding a charge',
        text: 'A touch spell for one target waits as long as you like, until you touch anything or cast again. Touching one ally is a standard action, and up to six a full-round action.',
      },
      {
        head: 'Verbal and somatic',
        text: 'Silence or a gag prevents words, and a deafened caster has a 20% chance to spoil them. Gestures need a free hand.',
      },
      {
        head: 'Material and focus',
        text: 'A material is used up and a focus is not. Neither costs anything unless priced. In M/DF and F/DF, the first is for arcane casters and the second for divine ones.',
      },
      {
        head: 'XP costs',
        pathfinder: 'There are none.',
        '3.5': 'You pay even if the spell fails, never get it back, and cannot pay so much as to lose a level.',
      },
      { head: 'Armor', text: 'An arcane spell with gestures may fail. Add the chances of your armor and your shield.' },
      {
        head: 'Casting time',
        text: 'Most spells take a standard action. “1 round” takes a full-round action and works just before your next turn, and a minute is ten of those. You make all choices as the spell completes.',
      },
      {
        head: 'Fast spells',
        text: 'You may cast one a round in addition to your usual spell, and it provokes no attack of opportunity.',
        pathfinder: 'It is a swift action.',
        '3.5': 'It is a free action.',
      },
      {
        head: 'Metamagic slots',
        text: 'Enlarge, Extend, Silent and Still raise the slot by 1, Empower by 2, Maximize and Widen by 3, and Quicken by 4.',
      },
      {
        head: 'Spontaneous metamagic',
        text: 'Applying a feat turns a standard action into a full-round action.',
        pathfinder: 'Quicken is the exception.',
        '3.5': 'So Quicken is of no use.',
      },
      {
        head: 'A spell that cannot work',
        text: 'If the target or the conditions are wrong, the spell is spent for nothing.',
      },
    ],
  },
];

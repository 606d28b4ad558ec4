export const bases = {
  title: 'Existing spells',
  intro: [
    'A wordspell may start from one ordinary spell, its base. The base takes the place of an effect word of its own level. You can then add effect words and metamagic, and either keep its target or give it a target word. What comes out is a wordspell like any other, and the GM decides what a strange mix does.',
    {
      id: 'base-spread',
      head: 'From one target to many.',
      text: 'A base for a single target costs 2 more levels when the new spell is for many. Greater Magic Weapon, a wizard’s level 3, becomes 5 as Selected and 6 as Greater Selected.',
    },
    {
      id: 'base-low',
      head: 'A low-level base for many targets.',
      text: 'If the base is of level 2 or lower and is not single-target, every word that you add counts one level higher when the words are combined.',
    },
    {
      id: 'base-reach',
      head: 'A far-reaching base.',
      text: 'One that covers as much as a Greater target word costs 1 more level. If it covers more than that, the GM may ask for more, or say no.',
    },
    {
      id: 'base-swift',
      head: 'A quick base.',
      text: 'A swift spell costs 4 more levels. Anything quicker, such as Feather Fall, cannot be a base at all.',
    },
    {
      id: 'base-lines',
      head: 'What a base keeps.',
      text: 'It keeps its casting time, its costly components and any attack roll. Its range and its targets or area stay too, unless you give it a target word.',
    },
    {
      id: 'base-damage',
      head: 'A base’s damage.',
      text: 'It counts toward the dice cap like a word’s. Where it fits no simple formula, as with Scorching Ray, count its dice yourself.',
    },
    {
      id: 'base-classing',
      head: 'What a base counts as.',
      text: 'Its reach, kind of target and casting speed were model-labelled (by an AI) from its stat block. The card shows them, you can change them, and the GM’s review points it out when you have.',
    },
    {
      head: 'Homebrew.',
      text: 'Spells, feats, words and classes from other books can be defined under Homebrew, at the end of the builder’s word list. They are included in your links and book files, and are always marked.',
    },
  ],
};

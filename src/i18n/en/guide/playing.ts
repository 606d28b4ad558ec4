export const schools = {
  title: 'Schools',
  intro: [
    'A wordspell has the schools and descriptors of all its effect words. One that joins evocation to necromancy is an evocation spell and a necromancy spell at once, like any dual-school spell.',
  ],
};

export const saves = {
  title: 'Saves and resistance',
  entries: [
    {
      id: 'which-save',
      head: 'Which save.',
      text: 'Among the words that allow a save, the one of highest level sets the type. Use its level for your class, boosts included. If words of different types tie, the designer picks one, and the pick stays with the spell. If no word allows a save, the spell has none.',
    },
    {
      id: 'one-roll',
      head: 'One roll.',
      text: 'The DC is 10 + the final level + your casting ability modifier. A target rolls once, and each word applies that result in its own way: one may be halved while another is negated.',
    },
    {
      id: 'resistance',
      head: 'Spell resistance.',
      text: 'Make one check for the whole spell. A failure stops the words that allow resistance, and the others still take effect. If no word allows it, there is no check.',
    },
  ],
};

export const duration = {
  title: 'Durations',
  intro: [
    'Every effect word runs for its own duration, so one part of a spell may outlast another. They are still one spell: whatever ends it ends all its words.',
  ],
};

export const damage = {
  title: 'Damage',
  intro: [
    'A lone damage word is limited only by its own maximum. When two or more words deal hit-point damage, their dice together must also stay within the cap for the spell’s final level.',
    'If they come to more, you choose which dice to drop each time you cast. No word ever rolls more than its own maximum.',
  ],
  caption: 'The dice cap',
  level: 'Final level',
  traditions: { arcane: 'Arcane', divine: 'Divine' },
  reaches: { single: 'Single target', multi: 'Multi-target' },
};

export const special = {
  title: 'Words with rules of their own',
  entries: [
    { head: 'Negation.', text: 'It shares a spell with no other effect word.' },
    { head: 'Sense Alignment.', text: 'It may take either of its two boosts, but not both.' },
    {
      id: 'immediate',
      head: 'Immediate words.',
      text: 'The Borrow Future words and a boosted Force Block are cast as an immediate action. They combine only with other immediate words.',
    },
    {
      id: 'must-hit',
      head: 'Words that must hit.',
      text: 'A few low-level energy words trade their save for a touch attack when the spell is single-target. Corrosive Bolt needs a ranged touch attack whatever its target word.',
    },
    { head: 'Servitors.', text: 'The spell’s other words affect only the summoned creature.' },
    { head: 'Lock Ward.', text: 'The spell’s other words take effect on whoever opens the warded object.' },
    {
      head: 'Borrow Future.',
      text: 'Three Personal words take the place of the published one. The lesser grants a move action at once, the ordinary a standard action, and the greater both, or a full-round action. The target loses its next turn, during which it is not helpless and effects run on as usual. One boost leaves it merely staggered on that turn; another, for 4 levels, lets the lesser and the ordinary word use Selected. No creature gains from these words twice in a round.',
    },
  ],
};

export const learning = {
  title: 'Learning, countering and items',
  entries: [
    {
      head: 'The Wordcaster feat.',
      text: 'It needs caster level 1 and 4 ranks of Spellcraft, and applies to one class. Whenever that class would learn a spell, you may take a wordspell instead, of words on its list and a level that you can cast. Those who prepare from a whole list, or retrieve their spells, have every such wordspell at once. A class with a fixed list needs Advanced Learning and a fitting school.',
    },
    {
      head: 'Without the feat.',
      text: 'Research each wordspell as a new spell, then learn it in your usual way. Even a cleric must.',
    },
    {
      head: 'Countering.',
      text: 'Identify the spell first. A wordspell with just the same effect words counters it with no roll. Any other spell needs a shared school, an equal or higher level, and a dispel check. One of the two must be a wordspell.',
    },
    {
      head: 'Items.',
      text: 'A potion needs a Selected word and no metamagic. A scroll or wand is on your list only if you have the feat for a class that casts the spell, or have researched it. Press Cast on any spell for its prices and DCs.',
    },
  ],
};

import type { ReferenceTopic } from '../../reference-entry';

export const effectTopics: ReferenceTopic[] = [
  {
    title: 'Schools and descriptors',
    entries: [
      {
        head: 'Schools',
        text: 'There are eight: abjuration, conjuration, divination, enchantment, evocation, illusion, necromancy and transmutation. A few universal spells belong to none.',
      },
      {
        head: 'Subschools',
        text: 'Calling, creation, healing, summoning and teleportation are conjurations; scrying is a divination; charms and compulsions are enchantments; figments, glamers, patterns, phantasms and shadows are illusions.',
        pathfinder: 'Transmutation has polymorph.',
        '3.5': 'There is no polymorph subschool.',
      },
      {
        head: 'Descriptors',
        text: 'Acid, chaotic, cold, darkness, death, electricity, evil, fear, fire, force, good, language-dependent, lawful, light, mind-affecting and sonic.',
        pathfinder: 'Also air, earth and water.',
        '3.5': 'Also teleportation. (SRD: air, earth and water instead.)',
      },
      {
        head: 'Mind-affecting',
        text: 'It needs a target with Intelligence 1 or more. Every enchantment, pattern and phantasm is mind-affecting.',
      },
      { head: 'Language-dependent', text: 'It fails on a target that cannot hear or understand you.' },
      {
        head: 'Abjurations side by side',
        text: 'After a day within 10 ft of each other, they are easier to find.',
        pathfinder: 'The Perception DC drops by 4.',
        '3.5': 'The Search DC drops by 4.',
      },
      {
        head: 'Conjured things',
        text: 'They appear within range, in an open place that can bear them. A summoned creature vanishes at 0 hit points and re-forms in 24 hours. A called one really dies, and cannot be dispelled.',
      },
      {
        head: 'Noticing a scrying sensor',
        text: 'Lead blocks scrying.',
        pathfinder: 'Perception, DC 20 + spell level.',
        '3.5': 'An Intelligence check at DC 20, for creatures with Intelligence 12 or more.',
      },
      {
        head: 'Illusions',
        text: 'You save only after studying or interacting with one, at +4 if someone has told you, and need no save given proof. A figment’s AC is 10 + its size modifier.',
      },
      {
        head: 'Polymorph',
        pathfinder:
          'It gives +10 on Disguise. Only one works at a time, and spells that change size do nothing. Abilities of the form use the spell’s DC. Armor and shields that meld into it give no bonus.',
        '3.5': 'Each spell has its own rules.',
      },
      {
        head: 'Polymorph from an unusual size',
        pathfinder:
          'First adjust Str/Dex/Con to Small or Medium: Fine +6/−6/0, Diminutive +6/−4/0, Tiny +4/−2/0, Large −4/+2/−2, Huge −8/+4/−4, Gargantuan −12/+4/−6, Colossal −16/+4/−8.',
        '3.5': 'There is no such step.',
      },
    ],
  },
  {
    title: 'Combining effects',
    entries: [
      {
        head: 'Stacking bonuses',
        text: 'Of one type, only the best bonus and the worst penalty count. Different types add up, and so do untyped bonuses, but never twice from one source.',
      },
      {
        head: 'Types that stack with themselves',
        text: 'Dodge bonuses and most circumstance bonuses.',
        pathfinder: 'Racial bonuses too.',
        '3.5': 'Worn armor with a shield too. (SRD: racial bonuses instead.)',
      },
      {
        head: 'The same spell twice',
        text: 'The stronger one counts or, if they do different things, the later one. Both keep running.',
      },
      {
        head: 'Opposite and instantaneous spells',
        text: 'Opposite effects apply in the order cast. Instantaneous ones add up.',
      },
      { head: 'Conflicting mental orders', text: 'The controllers settle it with opposed Charisma checks.' },
      {
        head: 'What counts as an attack',
        text: 'Any spell that foes save against, or that harms or hinders them. Summoning does not.',
        pathfinder: 'Channeling energy to harm counts.',
        '3.5': 'Turning or rebuking undead counts.',
      },
      {
        head: 'Coming back from death',
        pathfinder: 'You gain one or more permanent negative levels or, at 1st level, lose 2 Constitution.',
        '3.5': 'You drop to the middle of the level below or, at 1st level, lose 1 Constitution. (SRD: 2.)',
      },
    ],
  },
  {
    title: 'Special abilities',
    entries: [
      {
        head: 'Spell-like abilities',
        text: 'They take a standard action, with no components and no risk from armor. Resistance, dispelling and antimagic work on them. They can neither counter nor be countered.',
      },
      {
        head: 'Their level, if no spell matches',
        pathfinder:
          'The highest spell level of the class when the ability was gained. (SRD: the highest that the character can cast.)',
        '3.5': 'The rules do not say.',
      },
      {
        head: 'Supernatural and extraordinary',
        text: 'Neither kind can be disrupted or dispelled, and they seldom provoke. Supernatural abilities ignore resistance but fail in antimagic, where extraordinary ones still work.',
      },
    ],
  },
];

import type { ReferenceTopic } from '../../reference-entry';

export const learningTopics: ReferenceTopic[] = [
  {
    title: 'Preparing spells',
    entries: [
      {
        head: 'Ability score and slots',
        text: 'A spell needs a casting score of 10 + its level. It may always go into a higher slot.',
      },
      {
        head: 'Bonus slots',
        text: 'You gain one at each spell level from 1 up to your modifier, and one more for every 4 by which the modifier exceeds that level.',
      },
      { head: 'Arcane rest', text: 'Eight hours, and one more for each interruption. The last hour must be unbroken.' },
      { head: 'Recent casting', text: 'Whatever you cast in the last eight hours comes out of the new day’s slots.' },
      {
        head: 'Wizards',
        text: 'All spells take an hour, and fewer take their share of it, but at least 15 minutes. A slot left open can be filled later, a spent one cannot. Read magic needs no book. Death wipes what was prepared.',
      },
      {
        head: 'Sorcerers and bards',
        text: 'They need their rest and 15 minutes of focus, and gain spells only with a new level.',
      },
      {
        head: 'Divine casters',
        text: 'They need no rest and no book, and choose from their whole list. They pray for an hour at a set time of day, or at the first chance after it, or else wait a day. Preparing more spells later takes at least 15 minutes. A cleric has two domains, and one domain slot at each level from 1 to 9.',
      },
      {
        head: 'Swapping a prepared spell',
        text: 'Any but a domain spell can become a cure (good cleric), an inflict (evil cleric) or a summon nature’s ally (druid) of its level or lower. A neutral cleric chooses once.',
      },
    ],
  },
  {
    title: 'Spellbooks and research',
    entries: [
      {
        head: 'Deciphering',
        text: 'Spellcraft, DC 20 + spell level, once a day; one success lasts. Read magic or help from whoever wrote it always works.',
        '3.5': 'It takes a full-round action.',
      },
      {
        head: 'A borrowed book',
        text: 'You can prepare a spell that you know and have deciphered, with Spellcraft (DC 15 + spell level) each time. After a failure, wait a day.',
      },
      {
        head: 'Learning from a book or scroll',
        text: 'Study, then roll Spellcraft (DC 15 + spell level), with +2 on the roll in your specialty. Success erases the spell from a scroll.',
        pathfinder: 'Study for an hour. (SRD skill: an hour per spell level.) Try again after a week.',
        '3.5':
          'Study for a day. (SRD skill: 8 hours.) No prohibited schools. Try again after gaining a rank of Spellcraft.',
      },
      {
        head: 'Free spells',
        text: 'A wizard adds two with each level, at no cost in time or gold.',
        '3.5': 'Specialists take one of them from their own school.',
      },
      {
        head: 'Writing a spell',
        text: 'It fills a page per level, and at least one, of a book’s 100.',
        pathfinder:
          'An hour per level and 10 gp × the level squared; at level 0, half an hour and 5 gp. Another wizard charges half that to let you copy.',
        '3.5': '24 hours, and 100 gp a page. Another wizard charges 50 gp per level to let you copy.',
      },
      {
        head: 'Replacing and duplicating a book',
        text: 'Rewriting a lost spell from memory costs the full price and uses up the prepared spell. Copying a book that you have takes half the time and gold.',
      },
      {
        head: 'Selling a book',
        pathfinder: 'Half of what it cost to buy and write its spells.',
        '3.5': '50 gp a page, so 5,000 gp when full.',
      },
      {
        head: 'Identifying magic',
        text: 'A spell being cast takes Spellcraft, DC 15 + spell level. An aura is DC 15, an effect in place 20, and a spell that targeted you 25, each + spell level.',
        pathfinder: 'Those three use Knowledge (arcana).',
        '3.5': 'Those three use Spellcraft too.',
      },
      { head: 'A specialist’s Spellcraft', text: '+2 for the specialist’s own school, and −5 for an opposed one.' },
      {
        head: 'Research',
        text: 'Arcane and divine casters may both invent spells, as the GM allows.',
        pathfinder:
          'At least a week and 1,000 gp per spell level, with several Spellcraft and Knowledge (arcana) checks.',
        '3.5': 'The SRD names no time or cost.',
      },
    ],
  },
  {
    title: 'Potions, scrolls and wands',
    entries: [
      {
        head: 'Prices',
        text: 'Multiply spell level (½ for level 0) by caster level, and by 25 gp for a scroll, 50 for a potion or 750 for a wand. Crafting costs half. Costly components are extra, 50 times for a wand.',
        '3.5': 'The crafter also pays 1 XP per 25 gp of the price, and the spell’s own XP cost.',
      },
      {
        head: 'What fits',
        text: 'A wand holds up to level 4. A potion holds up to level 3, of a spell that targets creatures, is not personal, and is cast in under a minute.',
        pathfinder: 'A potion’s spell may also target objects.',
      },
      {
        head: 'Crafting',
        text: 'Scribe Scroll needs caster level 1, Brew Potion 3 and Craft Wand 5. The work takes a day of 8 hours per 1,000 gp of the price.',
        pathfinder:
          'A potion or scroll of up to 250 gp takes 2 hours (the section on potions says a day). Make one item a day, and finish with a check at DC 5 + caster level.',
        '3.5': 'Any potion takes one day.',
      },
      {
        head: 'Use Magic Device',
        text: 'A wand is DC 20, a scroll DC 20 + its caster level, and deciphering one DC 25 + spell level. A further check, less 15, can stand in for the ability score that a scroll needs.',
      },
      {
        head: 'A scroll above your level',
        text: 'Make a caster level check against its caster level + 1. If you fail, a DC 5 Wisdom check avoids a mishap, except on a natural 1.',
      },
    ],
  },
];

export const about = {
  title: 'About',
  entries: [
    {
      head: 'The house rule.',
      text: 'Wordspell follows 咒字法术, a house rule by 死猫运输直升机 that turns Words of Power into a way to design new spells. The idea, the rules and the three examples come from that house rule; this guide retells them.',
    },
    {
      head: 'Unofficial.',
      text: 'This is a fan project. It is not published, endorsed or approved by Wizards of the Coast or Paizo, whose trademarks remain their own.',
    },
    {
      head: 'The wording.',
      text: 'The descriptions of the words, like this guide, were written by a language model from the rules. They are not the publishers’ text. If they differ from your book, trust the book.',
    },
    {
      head: 'The translations.',
      text: 'The Chinese names of the words follow the translation by 左喵谬思 and 四月, and the house rule’s own terms. The Chinese names of the published spells are those of the fan translations at dnd3r.huijiwiki.com and in the community’s Pathfinder compilation (v2.14 SC). All other Chinese and Japanese text is model-translated. Traditional characters are read with pairs from the tables of OpenCC, under the Apache License 2.0.',
    },
    {
      head: 'Open Game Content.',
      text: 'The game mechanics, the names, statistics and descriptions of the words, and the rules and tables in this guide are Open Game Content, and may be used only under the Open Game License below. The program’s code, its name and its look are not Open Game Content.',
    },
    { head: 'The code.', text: 'It is free software under the MIT License, © the Wordspell contributors.' },
    {
      head: 'The fonts.',
      text: 'The pages are set in Source Serif 4 and Source Sans 3, by Adobe, under the SIL Open Font License 1.1.',
    },
  ],
  fontLicense: 'Font licence',
  libraryLicenses: 'Library licences',
  openGameLicense: 'Open Game License 1.0a, with its notices',
};

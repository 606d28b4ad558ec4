import { castingTopics } from './reference/casting';
import { effectTopics } from './reference/effects';
import { learningTopics } from './reference/learning';

export const referenceText = {
  id: 'reference' as const,
  english: {
    intro:
      'The general rules of magic, which hold for a wordspell as for any other. They follow each game’s chapter on magic, and its SRD where the chapter is silent. Where the two disagree, the SRD’s reading is given in brackets.',
    search: 'Search the reference',
    noMatch: 'No rule matches.',
    topics: [...castingTopics, ...effectTopics, ...learningTopics],
  },
};

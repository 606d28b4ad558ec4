import type { Conversion } from '../../rules/design/convert';
import type { Messages } from '../messages';

const changes: Messages<Conversion> = {
  replaced: ({ from, to, boost }, n) => `${n.word(from)} became ${n.word(to)}${boost ? ` (boost ${boost})` : ''}.`,
  dropped: ({ word }, n) => `${n.word(word)} was removed.`,
  'boost-dropped': ({ word, boost }, n) => `${n.effect(word)} lost a boost (${n.boost(word, boost)}).`,
  'level-changed': ({ from, to }) => `The level went from ${from} to ${to}.`,
};

export const conversionText = {
  id: 'conversion' as const,
  english: {
    changes,
    switched: (rules: string) => `${rules} now apply.`,
    unchanged: 'The words and the level are the same.',
  },
};

import type { Conversion } from '../../rules/design/convert';
import type { Messages } from '../messages';

/** The others quote the card or a note, and `present/conversion` puts them together. */
type Told = Exclude<Conversion, { code: 'aim-changed' | 'slot-raised' }>;

const changes: Messages<Told> = {
  replaced: ({ from, to }, n) => `${n.word(from)} became ${n.word(to)}.`,
  'target-boost': ({ target, boost }, n) =>
    boost ? `${n.target(target)} now uses boost ${boost}.` : `${n.target(target)} is no longer boosted.`,
  dropped: ({ word }, n) => `${n.word(word)} was removed.`,
  'boost-dropped': ({ word, boost }, n) => `${n.effect(word)} lost a boost (${n.boost(word, boost)}).`,
  'level-changed': ({ from, to }) => `The level went from ${from} to ${to}.`,
  'now-illegal': () => 'The spell is now illegal.',
  'still-illegal': () => 'The spell is still illegal, with something new to fix.',
  'now-legal': () => 'The spell is now legal.',
};

export const conversionText = {
  id: 'conversion' as const,
  english: {
    changes,
    aimChanged: (from: string, to: string) => `Before: ${from}. Now: ${to}.`,
    switched: (rules: string) => `${rules} now apply.`,
    unchanged: 'The words and the level are the same.',
  },
};

import type { WordRef } from '../../rules/analysis/notes';
import { missingFrom, withMissing } from '../storage/merge';
import { update } from '../storage/write';

export const banWord = (id: string, word: WordRef) =>
  update('campaigns', id, ({ banned }) => ({ banned: withMissing(banned, [word]) }));

export const allowWord = (id: string, word: WordRef) =>
  update('campaigns', id, ({ banned }) => ({ banned: missingFrom([word], banned) }));

export const replaceBans = (id: string, banned: WordRef[]) => update('campaigns', id, () => ({ banned }));

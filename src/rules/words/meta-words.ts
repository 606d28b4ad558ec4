import type { CustomMeta } from '../design/homebrew';
import type { FeatId, Need } from './feats';

/** The official rules' words that change how a spell works. Each sets a least level rather than adding to it. */
export interface MetaWord {
  id: string;
  minimum: number;
  needs: Need[];
  /** The effect words that it makes higher, and by how much. */
  raises?: CustomMeta['raises'];
  /** The feat that does most nearly the same. */
  likeFeat?: FeatId;
  /** It is spent by boosting a word, and is never placed by itself. */
  implied?: true;
  /** The stat block cannot show what it does, so the card gives it a line. */
  line?: true;
  /** Homebrew only. */
  text?: string;
}

export const META_WORDS = [
  { id: 'boost', minimum: 0, needs: [], implied: true },
  { id: 'distant', minimum: 0, needs: ['near-range'], likeFeat: 'enlarge' },
  { id: 'lengthy', minimum: 0, needs: ['timed-duration'], likeFeat: 'extend' },
  { id: 'careful', minimum: 1, needs: [], likeFeat: 'still' },
  { id: 'quiet', minimum: 1, needs: [], likeFeat: 'silent' },
  { id: 'simple', minimum: 1, needs: [] },
  { id: 'manifestation', minimum: 4, needs: ['will-save'] },
  { id: 'mind-warp', minimum: 4, needs: ['fortitude-save'] },
  {
    id: 'irresistible',
    minimum: 5,
    needs: ['save'],
    raises: { levels: 2, words: 'with-save' },
    likeFeat: 'persistent',
    line: true,
  },
  {
    id: 'penetrating',
    minimum: 5,
    needs: ['resistance'],
    raises: { levels: 1, words: 'resisted' },
    likeFeat: 'piercing',
    line: true,
  },
] as const satisfies readonly MetaWord[];

export type MetaId = (typeof META_WORDS)[number]['id'];

import type { NotionId } from '../rules/ideas/notions';

/**
 * What players call each notion, with commas between. `not` turns down what follows it, and `notAfter` what went before.
 * `and` parts a wish, and `filler` asks for nothing.
 */
export type IdeaTerms = Record<NotionId | 'not' | 'notAfter' | 'and' | 'filler', string>;

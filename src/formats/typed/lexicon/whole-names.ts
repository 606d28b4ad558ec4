import { hasUnspaced } from '../../../i18n/scripts';
import type { Match } from './phrases';
import type { Token } from './tokens';

/** The same however a run of Chinese or Japanese was cut into words. */
const spelt = ({ key, inside }: Token): string =>
  inside ? `(${inside.map(spelt).join('')})` : hasUnspaced(key) ? key : ` ${key} `;

/** Names that users made up. They may hold brackets, and are never cut short. */
export class WholeNames<T> {
  readonly #meanings = new Map<string, T[]>();
  #longest = 0;

  constructor(names: Iterable<readonly [name: readonly Token[], meaning: T]>) {
    for (const [tokens, meaning] of names) {
      const spelling = tokens.map(spelt).join('');
      this.#meanings.set(spelling, [...(this.#meanings.get(spelling) ?? []), meaning]);
      this.#longest = Math.max(this.#longest, spelling.length);
    }
  }

  /** Every name that starts at a token, the longest first. */
  matches(tokens: readonly Token[], at: number): Match<T>[] {
    const found: Match<T>[] = [];
    let spelling = '';
    for (let end = at, token = tokens[end]; token && spelling.length < this.#longest; token = tokens[++end]) {
      spelling += spelt(token);
      const meanings = this.#meanings.get(spelling);
      if (meanings) found.unshift({ length: end + 1 - at, inFull: true, meanings });
    }
    return found;
  }
}

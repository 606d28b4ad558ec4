import type { Failure } from '../../../i18n/failure';
import type { Lexicon } from '../lexicon/lexicon';
import { numberIn, type Token } from '../lexicon/tokens';
import type { Chosen } from './choices';

/** How many tokens a figure such as "DC 15" or "CL 9" takes. It depends on the caster, so it says nothing of the words. */
export const figureAt = (tokens: readonly Token[], at: number, lexicon: Lexicon) =>
  lexicon.is('figures', tokens[at]?.key) && numberIn(tokens[at + 1]) !== undefined ? 2 : 0;

/** Whether brackets only repeat what is true of the word before them. A level that it does not have is a failure. */
export function repeatsFacts(
  { text, inside = [] }: Token,
  chosen: readonly Chosen[],
  lexicon: Lexicon,
): boolean | Failure {
  const last = chosen.at(-1);
  const levels: number[] = [];
  for (let at = 0; at < inside.length; ) {
    const [token, save] = [inside[at], lexicon.saves.match(inside, at)];
    const number = numberIn(token);
    let length = figureAt(inside, at, lexicon) || last?.word.facts.match(inside, at)?.length;
    if (!length && chosen.some(({ word }) => word.kind === 'effect' && word.save && word.save === save?.meanings[0]))
      length = save?.length;
    if (!length && number !== undefined) levels.push(number);
    else if (!length && !(['level', 'save', 'factWords'] as const).some((id) => lexicon.is(id, token?.key)))
      return false;
    at += length || 1;
  }
  if (!last) return levels.length === 0;
  const { name, levels: plain, boostedLevels } = last.word;
  const known = last.boosted ? [...plain, ...boostedLevels] : plain;
  if (levels.every((level) => known.includes(level))) return true;
  return plain.length > 0 && { code: 'wrong-word-level', text, word: name, levels: plain };
}

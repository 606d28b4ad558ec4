import type { BaseChoice } from '../../../rules/bases/base-spell';
import type { Lexicon } from '../lexicon/lexicon';
import { stripMarkup } from '../line/markup';
/** Reads "base: Frost Nova; homebrew; 3d", or the name alone, as one of the campaign's bases. */
export function homebrewBase(text: string, lexicon: Lexicon): { base: BaseChoice; marked: boolean } | undefined {
  const plain = (name: string) => lexicon.fold(stripMarkup(name)).trim().toLowerCase();
  const [name = '', ...choices] = text
    .replace(/^[^:]*:/, '')
    .split(';')
    .map(plain);
  const entry = lexicon.homebrew?.entries.find((entry) => entry.kind === 'base' && plain(entry.name) === name);
  const others = choices.filter((choice) => !lexicon.is('homebrew', choice));
  const [, dice] = /^(\d\d?)d$/.exec(others.join()) ?? [];
  if (entry?.kind !== 'base' || (others.length > 0 && !dice)) return undefined;
  return { base: { custom: entry.base, ...(dice && { dice: Number(dice) }) }, marked: others.length < choices.length };
}

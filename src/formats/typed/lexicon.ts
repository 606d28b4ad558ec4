import { readingText } from '../../i18n/en/reading';
import { termText } from '../../i18n/en/terms';
import { wordText } from '../../i18n/en/words';
import { ENGLISH, type Language } from '../../i18n/language';
import { boostName, effectName, featName, metaName, targetName } from '../../i18n/spell-name';
import type { RulesetId } from '../../rules/design';
import { rulesetOf } from '../../rules/rulesets/by-id';
import { ENERGIES, type Energy, SAVE_TYPES, type SaveType } from '../../rules/vocabulary';
import type { EffectWord } from '../../rules/words/effect-word';
import type { Feat } from '../../rules/words/feats';
import { type ClaimReader, claimReader } from './claims';
import { Phrases } from './phrases';
import { nearestAmong, partOfAny } from './spelling';
import { keysOf } from './tokens';

/** Names are read in all of these, whatever the reader's setting. */
const LANGUAGES: readonly Language[] = [ENGLISH];

interface Named {
  id: string;
  /** How messages name it. */
  name: string;
  spellings: string[];
}

export type Word = Named &
  (
    | { kind: 'target'; boostCount: number }
    | { kind: 'meta' }
    | { kind: 'effect'; boosts: Named[]; boostPhrases: Phrases<Named> }
    | { kind: 'feat'; feat: Feat }
  );

type Keyword = Exclude<keyof typeof readingText.english.typed, 'classAbbreviations'>;

/** All that can be typed under one ruleset. */
export interface Lexicon {
  rules: RulesetId;
  words: Phrases<Word>;
  saves: Phrases<SaveType>;
  energies: Phrases<Energy>;
  claims: ClaimReader;
  is(keyword: Keyword, key: string | undefined): boolean;
  nearest(text: string): string[];
  looksLikeWord(key: string): boolean;
}

const lexicons = new Map<RulesetId, Lexicon>();

export function lexiconOf(rules: RulesetId): Lexicon {
  const lexicon = lexicons.get(rules) ?? buildLexicon(rules);
  lexicons.set(rules, lexicon);
  return lexicon;
}

function buildLexicon(rules: RulesetId): Lexicon {
  const { targets, effects, feats, metas } = rulesetOf(rules);
  const words = [
    ...Array.from(
      targets.values(),
      ({ id, boosts = [] }): Word => ({ kind: 'target', boostCount: boosts.length, ...named(id, targetName) }),
    ),
    ...[...metas.values()].flatMap(({ id, implied }): Word[] =>
      implied ? [] : [{ kind: 'meta', ...named(id, metaName) }],
    ),
    ...Array.from(effects.values(), effectWord),
    ...Array.from(feats.values(), featWord),
  ];
  const typed = LANGUAGES.map((language) => language.text(readingText).typed);
  const saveNames = LANGUAGES.flatMap((language) =>
    SAVE_TYPES.map((save) => [language.text(termText).saves[save], save] as const),
  );

  return {
    rules,
    words: phrasesOf(words),
    saves: new Phrases(saveNames),
    energies: new Phrases(
      LANGUAGES.flatMap((language) => ENERGIES.map((id) => [language.text(termText).damageTypes[id], id] as const)),
    ),
    claims: claimReader(LANGUAGES),
    is: (keyword, key) => key !== undefined && typed.some((text) => text[keyword].includes(key)),
    nearest: nearestAmong(words.map(({ name }) => name)),
    looksLikeWord: partOfAny([
      ...words.flatMap(({ spellings }) => spellings),
      ...typed.flatMap(({ boosted }) => boosted.flatMap(keysOf)),
    ]),
  };
}

function named(id: string, nameOf: (id: string, language: Language) => string): Named {
  return { id, name: nameOf(id, ENGLISH), spellings: [id, ...LANGUAGES.map((language) => nameOf(id, language))] };
}

function phrasesOf<T extends Named>(all: readonly T[]): Phrases<T> {
  return new Phrases(all.flatMap((one) => one.spellings.map((spelling) => [spelling, one] as const)));
}

function effectWord(word: EffectWord): Word {
  const boosts = (word.boosts ?? []).map(({ id }) => named(id, (_, language) => boostName(word.id, id, language)));
  return { kind: 'effect', ...named(word.id, effectName), boosts, boostPhrases: phrasesOf(boosts) };
}

function featWord(feat: Feat): Word {
  const { spellings, ...names } = named(feat.id, featName);
  const aliases = LANGUAGES.flatMap((language) => {
    const entries: Record<string, { aliases: string[] }> = language.text(wordText).feats;
    return entries[feat.id]?.aliases ?? [];
  });
  return { kind: 'feat', ...names, spellings: [...spellings, ...aliases], feat };
}

import { readingText } from '../../i18n/en/reading';
import { termText } from '../../i18n/en/terms';
import { wordText } from '../../i18n/en/words';
import { ENGLISH, type Language } from '../../i18n/language';
import { boostName, effectName, featName, metaName, targetName } from '../../present/spell-name';
import type { RulesetId } from '../../rules/design/design';
import { rulesetOf } from '../../rules/rulesets/by-id';
import { ENERGIES, type Energy, SAVE_TYPES, type SaveType } from '../../rules/vocabulary';
import type { EffectWord } from '../../rules/words/effect-word';
import type { Feat } from '../../rules/words/feats';
import { type ClaimReader, claimReader } from './claims';
import { type LabelReader, labelReader } from './labels';
import { Phrases } from './phrases';
import { segmenter } from './segment';
import { nearestAmong, partOfAny } from './spelling';
import type { Token } from './tokens';
import { keysOf, tokenize } from './tokens';

interface Named {
  id: string;
  /** How messages name it. */
  name: string;
  /** In every language. */
  names: string[];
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
  labels: LabelReader;
  tokenize(text: string): Token[];
  is(keyword: Keyword, key: string | undefined): boolean;
  nearest(text: string): string[];
  looksLikeWord(key: string): boolean;
}

const lexicons = new Map<string, Lexicon>();

/** Names are read in all the languages, and messages name words in the first. */
export function lexiconOf(rules: RulesetId, languages: readonly Language[] = [ENGLISH]): Lexicon {
  const key = [rules, ...languages.map(({ id }) => id)].join();
  const lexicon = lexicons.get(key) ?? buildLexicon(rules, languages);
  lexicons.set(key, lexicon);
  return lexicon;
}

function buildLexicon(rules: RulesetId, languages: readonly Language[]): Lexicon {
  const { targets, effects, feats, metas } = rulesetOf(rules);
  const words = [
    ...Array.from(
      targets.values(),
      ({ id, boosts = [] }): Word => ({
        kind: 'target',
        boostCount: boosts.length,
        ...named(id, targetName, languages),
      }),
    ),
    ...[...metas.values()].flatMap(({ id, implied }): Word[] =>
      implied ? [] : [{ kind: 'meta', ...named(id, metaName, languages) }],
    ),
    ...Array.from(effects.values(), (word) => effectWord(word, languages)),
    ...Array.from(feats.values(), (feat) => featWord(feat, languages)),
  ];
  const typed = languages.map((language) => language.text(readingText).typed);
  const saveNames = languages.flatMap((language) =>
    SAVE_TYPES.map((save) => [language.text(termText).saves[save], save] as const),
  );

  const energyNames = languages.flatMap((language) =>
    ENERGIES.map((id) => [language.text(termText).damageTypes[id], id] as const),
  );
  const spellings = words.flatMap(({ spellings }) => spellings);
  const cutWords = segmenter([
    ...spellings,
    ...typed.flatMap(({ modifiers, boosted, fillers }) => [...modifiers, ...boosted, ...fillers]),
  ]);
  const cutChoices = segmenter([
    ...spellings,
    ...words.flatMap((word) => (word.kind === 'effect' ? word.boosts.flatMap((boost) => boost.spellings) : [])),
    ...[...saveNames, ...energyNames].map(([name]) => name),
    ...typed.flatMap(({ classAbbreviations: _, ...keywords }) => Object.values(keywords).flat()),
  ]);
  return {
    rules,
    words: phrasesOf(words),
    saves: new Phrases(saveNames),
    energies: new Phrases(energyNames),
    claims: claimReader(languages),
    labels: labelReader(languages),
    tokenize: (text) =>
      cutWords(tokenize(text)).map((token) => (token.inside ? { ...token, inside: cutChoices(token.inside) } : token)),
    is: (keyword, key) => key !== undefined && typed.some((text) => text[keyword].includes(key)),
    nearest: nearestAmong([...new Set(words.flatMap(({ names }) => names))]),
    looksLikeWord: partOfAny([...spellings, ...typed.flatMap(({ boosted }) => boosted.flatMap(keysOf))]),
  };
}

function named(id: string, nameOf: (id: string, language: Language) => string, languages: readonly Language[]): Named {
  const names = languages.map((language) => nameOf(id, language));
  return { id, name: names[0] ?? id, names, spellings: [id, ...names] };
}

function phrasesOf<T extends Named>(all: readonly T[]): Phrases<T> {
  return new Phrases(all.flatMap((one) => one.spellings.map((spelling) => [spelling, one] as const)));
}

function effectWord(word: EffectWord, languages: readonly Language[]): Word {
  const boosts = (word.boosts ?? []).map(({ id }) =>
    named(id, (_, language) => boostName(word.id, id, language), languages),
  );
  return { kind: 'effect', ...named(word.id, effectName, languages), boosts, boostPhrases: phrasesOf(boosts) };
}

function featWord(feat: Feat, languages: readonly Language[]): Word {
  const { spellings, ...names } = named(feat.id, featName, languages);
  const aliases = languages.flatMap((language) => {
    const entries: Record<string, { aliases: string[] }> = language.text(wordText).feats;
    return entries[feat.id]?.aliases ?? [];
  });
  return { kind: 'feat', ...names, spellings: [...spellings, ...aliases], feat };
}

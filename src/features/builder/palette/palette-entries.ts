import { builderText } from '../../../i18n/en/builder';
import type { Language } from '../../../i18n/language';
import { signed } from '../../../i18n/signed';
import { namesIn } from '../../../present/names';
import { descriptionOf, effectEntry } from '../../../present/words/descriptions';
import { fold, searchTerms } from '../../../present/words/fold';
import { namesOf, soundsLike } from '../../../present/words/word-search';
import type { Caster } from '../../../rules/character/caster';
import { listedLevel } from '../../../rules/classes';
import type { NewWord } from '../../../rules/design/edits';
import type { HomebrewEntry } from '../../../rules/design/homebrew';
import { HOMEBREW } from '../../../rules/design/homebrew';
import type { Ruleset } from '../../../rules/model';
import type { GlyphLook } from '../../../ui/spell/Glyph';

export interface PaletteEntry {
  word: NewWord;
  name: string;
  gist: string;
  /** The heading that it is listed under. */
  group: string;
  glyph: GlyphLook;
  /** A feat of the other edition is found only by searching. */
  offEdition?: boolean;
  /** Effect words only. */
  level?: number;
  /** Lower case, the more telling first: its labels, and all that it does. */
  searchable: string[];
}

export function paletteEntries(
  ruleset: Ruleset,
  { class: classId, edition }: Pick<Caster, 'class' | 'edition'>,
  homebrew: readonly HomebrewEntry[],
  language: Language,
): PaletteEntry[] {
  const t = language.text(builderText);
  const n = namesIn(language);

  const entry = (
    word: NewWord,
    fields: Omit<PaletteEntry, 'word' | 'name' | 'searchable'>,
    labels: string[],
    text = '',
  ): PaletteEntry => {
    const name = n.word(word);
    return {
      word,
      name,
      ...fields,
      searchable: [fold([fields.group, fields.gist, ...labels].join(' ')), fold(text)],
    };
  };
  const targets = [...ruleset.targets.values()].map((target) => {
    const { id, minimum, adds, aim } = target;
    const { gist, text } = descriptionOf('targets', target, language);
    return entry(
      { kind: 'target', id },
      { gist, group: t.kinds.target, glyph: { text: adds ? signed(adds) : '', aim: aim.kind } },
      [t.minimum(minimum)],
      text,
    );
  });
  const effects = [...ruleset.effects.values()].map((word) => {
    const { id, group, school, descriptors = [], conditions = [], levels } = word;
    const { gist = '', text, boosts = {} } = effectEntry(word, language) ?? {};
    const level = listedLevel(levels, classId);
    return entry(
      { kind: 'effect', id },
      { gist, group: group ? n.groups[group] : '', glyph: { text: `${level ?? '–'}`, school }, level },
      [n.schools[school], ...descriptors.map((id) => n.descriptors[id]), ...conditions.map((id) => n.conditions[id])],
      [text, ...Object.values(boosts).map((boost) => boost.text)].join(' '),
    );
  });
  const feats = [...ruleset.feats.values()].map(({ id, levels, editions }) => {
    const { gist, text } = descriptionOf('feats', { id }, language);
    return entry(
      { kind: 'feat', id },
      { gist, group: t.kinds.feat, glyph: { text: signed(levels) }, offEdition: !editions.includes(edition) },
      [],
      text,
    );
  });
  const metas = [...ruleset.metas.values()].map(({ id, minimum }) => {
    const { gist, text } = descriptionOf('metas', { id }, language);
    return entry({ kind: 'meta', id }, { gist, group: t.kinds.meta, glyph: { text: `${minimum}` } }, [], text);
  });
  const own = homebrew.flatMap((made) => {
    const id = HOMEBREW + made.name;
    const fields = { gist: '', group: t.homebrew };
    if (made.kind === 'feat')
      return entry(
        { kind: 'feat', id, feat: made.feat },
        { ...fields, glyph: { text: signed(made.feat.levels) } },
        [],
        made.feat.text,
      );
    if (made.kind !== 'word') return [];
    const { levels, school, text } = made.word;
    const level = listedLevel(levels, classId);
    return entry(
      { kind: 'effect', id, effect: made.word },
      { ...fields, level, glyph: { text: `${level ?? '–'}`, school } },
      [n.schools[school]],
      text,
    );
  });
  return [...targets, ...own, ...effects, ...metas, ...feats];
}

/** The entries that hold every term of the query, in any order, best match first. */
export function searchEntries(entries: PaletteEntry[], query: string, languages: readonly Language[]): PaletteEntry[] {
  const terms = searchTerms(query);
  if (terms.length === 0) return entries.filter(({ offEdition }) => !offEdition);
  const whole = terms.join(' ');
  const rank = ({ word, searchable }: PaletteEntry) => {
    const names = namesOf(word, languages);
    const places = terms.map((term) =>
      [
        names.some((name) => name.includes(term)),
        soundsLike(word, term, languages),
        ...searchable.map((text) => text.includes(term)),
      ].indexOf(true),
    );
    if (places.includes(-1)) return Infinity;
    if (names.includes(whole)) return -3;
    // Of names that a sound fits, the shortest leaves the least unsaid.
    const unsaid = (names[0]?.length ?? 0) / 100;
    // The reader's language comes first, and its sounds come before letters that an English name happens to hold.
    if (terms.every((term) => soundsLike(word, term, languages.slice(0, 1)))) return -2 + unsaid;
    if (names.some((name) => name.startsWith(whole))) return -1;
    return places.reduce((sum, place) => sum + place + (place === 1 ? unsaid : 0), 0);
  };
  return entries
    .map((entry) => ({ entry, rank: rank(entry) }))
    .filter(({ rank }) => rank < Infinity)
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}

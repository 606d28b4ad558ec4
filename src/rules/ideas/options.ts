import type { WordRef } from '../analysis/notes';
import type { BaseChoice } from '../bases/base-spell';
import { barredSchoolsOf } from '../character/caster';
import { wordLack } from '../character/lacks';
import { highestSlotOf } from '../character/slots';
import { listedLevel } from '../classes';
import type { RulesetId } from '../design/design';
import { wordsFor } from '../finder/query';
import { casterUnder, rulesetOf } from '../rulesets/by-id';
import type { Viewpoint } from '../viewpoint';
import { type Family, HIGHEST_SPELL_LEVEL } from '../vocabulary';
import type { EffectWord } from '../words/effect-word';
import { usageOf } from '../words/purposes';
import { DEEDS, type Deed, MANNERS, type WishPart } from './notions';
import { wordsResembling } from './resembles';

export interface Setting {
  rules: RulesetId;
  viewpoint: Viewpoint;
}

/** An effect word or a base that grants a part of a wish. */
export interface Option {
  word: Pick<EffectWord, 'id' | 'levels' | 'school'>;
  boost?: string;
  base?: BaseChoice;
  /** From 0 to 1. */
  fit: number;
}

export const FIT = { fully: 1, broadly: 0.85, nearly: 0.5 } as const;

/** They work on few creatures, so they answer only a wish that asks for their kind. */
const NARROW = ['natures-calm', 'wild-lure', 'natures-command', 'alignment-assault', 'bleeding-wounds', 'force-block'];

export const highestSlot = ({ rules, viewpoint: { caster } }: Setting) =>
  caster.class ? (highestSlotOf(casterUnder(caster, rules)) ?? -1) : HIGHEST_SPELL_LEVEL;

/** The published spell of her edition or, if she has named none, of either. */
export function publishedFor(id: string, { rules, viewpoint: { caster, spells } }: Setting) {
  const edition = ([casterUnder(caster, rules).edition, '3.5', 'pathfinder'] as const).find((edition) =>
    spells?.[edition].has(id),
  );
  const spell = edition && spells?.[edition].get(id);
  return spell && edition ? { spell, edition } : undefined;
}

function optionsOfDeed(
  { does = '', broadly = '', nearly = '', damage, condition, purpose }: Deed,
  setting: Setting,
): Option[] {
  const { effects } = wordsFor(setting);
  const listed = (ids: string, fit: number) =>
    ids.split(' ').flatMap((entry) => {
      const [id = '', boost] = entry.split('+');
      const word = effects.get(id);
      return word ? { word, boost, fit } : [];
    });
  const byFacts = [...effects.values()].flatMap((word) => {
    const hasIt =
      (damage && word.damage?.some(({ type }) => type === damage)) ||
      (condition && word.conditions?.includes(condition));
    if (hasIt) return { word, fit: FIT.fully };
    const rank = purpose && !NARROW.includes(word.id) ? usageOf(word).purposes.indexOf(purpose) : -1;
    if (rank < 0) return [];
    const isPlain = rank === 0 && !does && (purpose !== 'damage' || word.damage);
    return { word, fit: isPlain ? FIT.fully : FIT.broadly };
  });
  return [...listed(does, FIT.fully), ...byFacts, ...listed(broadly, FIT.broadly), ...listed(nearly, FIT.nearly)];
}

function optionsOfSpell(id: string, setting: Setting): Option[] {
  const { effects, takesBases } = wordsFor(setting);
  const published = publishedFor(id, setting);
  const alike = wordsResembling(id).flatMap(({ word: wordId, likeness, boost }) => {
    const word = effects.get(wordId);
    if (!word) return [];
    const fit = likeness === 'close' ? FIT.fully : FIT.nearly;
    return boost
      ? [
          { word, boost, fit },
          { word, fit: fit * FIT.broadly },
        ]
      : { word, fit };
  });
  const type = published?.spell.damage?.type;
  const sameEnergy = type && type !== 'untyped' ? optionsOfDeed({ damage: type }, setting) : [];
  const isHers = published && (setting.viewpoint.caster.edition ?? published.edition) === published.edition;
  const base =
    takesBases && isHers
      ? [{ word: published.spell, base: { spell: id, edition: published.edition }, fit: FIT.fully }]
      : [];
  return [...alike, ...base, ...sameEnergy.map((option) => ({ ...option, fit: FIT.nearly }))];
}

/** All that would grant a part, whoever casts it, the most fitting first. */
export function optionsOf(part: WishPart, setting: Setting): Option[] {
  const word = part.kind === 'word' ? wordsFor(setting).effects.get(part.id) : undefined;
  const options = word
    ? [{ word, fit: FIT.fully }]
    : part.kind === 'spell'
      ? optionsOfSpell(part.id, setting)
      : part.kind === 'deed'
        ? optionsOfDeed(DEEDS[part.id], setting)
        : [];
  return options
    .sort((a, b) => b.fit - a.fit)
    .filter((one, i, all) => all.findIndex(({ word, boost }) => word === one.word && boost === one.boost) === i);
}

/** The feats and meta words of her game that would grant a part. */
export function modifiersOf(part: WishPart, setting: Setting): WordRef[] {
  const { feats, metas } = wordsFor(setting);
  const { edition } = casterUnder(setting.viewpoint.caster, setting.rules);
  const ids = part.kind === 'manner' ? MANNERS[part.id].split(' ') : part.kind === 'feat' ? [part.id] : [];
  return [
    ...ids.filter((id) => metas.has(id) && !metas.get(id)?.implied).map((id) => ({ kind: 'meta' as const, id })),
    ...ids.filter((id) => feats.get(id)?.editions.includes(edition)).map((id) => ({ kind: 'feat' as const, id })),
  ];
}

/** The shape that a part suggests without asking for it. */
export const shapeOf = (part: WishPart, setting: Setting): Family | null | undefined =>
  part.kind === 'deed'
    ? DEEDS[part.id].shape
    : part.kind === 'spell'
      ? publishedFor(part.id, setting)?.spell.family
      : null;

/** What keeps her from a word, from the least lasting to the most. */
export const BARS = ['too-high', 'not-known', 'banned', 'not-on-list'] as const;
export type Bar = (typeof BARS)[number];

export function barOnWord(word: WordRef, { rules, viewpoint }: Setting): Bar | undefined {
  if (viewpoint.campaign.banned.some(({ kind, id }) => kind === word.kind && id === word.id)) return 'banned';
  return viewpoint.caster.class && wordLack(word, viewpoint, rulesetOf(rules)) ? 'not-known' : undefined;
}

export function barOn({ word, base }: Option, setting: Setting): Bar | undefined {
  const caster = casterUnder(setting.viewpoint.caster, setting.rules);
  const level = listedLevel(word.levels, caster.class);
  if (level === undefined) return 'not-on-list';
  const bar = base ? undefined : barOnWord({ kind: 'effect', id: word.id }, setting);
  if (bar || barredSchoolsOf(caster).includes(word.school)) return bar ?? 'not-known';
  return level > highestSlot(setting) ? 'too-high' : undefined;
}

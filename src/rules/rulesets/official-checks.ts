import type { Check, Spell } from '../model';

export const MOST_OFFICIAL_EFFECTS = 3;

export const fewEnoughWords: Check = ({ parts: { length: count } }, problems) => {
  if (count > MOST_OFFICIAL_EFFECTS) problems.push({ code: 'too-many-words', count, most: MOST_OFFICIAL_EFFECTS });
};

export const oneWordPerGroup: Check = ({ parts }, problems) => {
  for (const {
    word: { id, group },
  } of parts) {
    const other = parts.find(({ word }) => word.group === group)?.word.id;
    if (group && group !== 'detection' && other && other !== id)
      problems.push({ code: 'same-group', word: id, other, group });
  }
};

export const detectionKeepsApart: Check = ({ parts }, problems) => {
  const detecting = parts.filter(({ word }) => word.group === 'detection');
  if (detecting.length < parts.length)
    for (const { word } of detecting) problems.push({ code: 'detection-mixed', word: word.id });
};

export const oneBoostPerWord: Check = ({ parts }, problems) => {
  for (const { word, boosts } of parts)
    if (boosts.length > 1) problems.push({ code: 'exclusive-boosts', word: word.id });
};

/** Each boosted word is one use of Boost. */
export const metaUses = ({ target, parts, metas }: Spell) =>
  metas.length + parts.filter(({ boosts }) => boosts.length > 0).length + (target?.boost ? 1 : 0);

export const oneMetaWordEach: Check = (spell, problems) => {
  const [count, most] = [metaUses(spell), spell.parts.length + 1];
  if (count > most && spell.parts.length > 0) problems.push({ code: 'too-many-meta-words', count, most });
};

export const noBase: Check = ({ base }, problems) => {
  if (base) problems.push({ code: 'no-bases', word: base.word.id });
};

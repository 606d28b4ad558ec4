import type { Access } from '../character/progression';
import { accessTo } from '../character/progression';
import type { Learning } from '../classes';
import type { Edition, School } from '../vocabulary';
import type { Feat } from '../words/feats';
import type { Cast } from './cast';
import { contenderOf } from './counterspell';

export type LearningFact =
  | { code: 'from-level'; access: Access | null; spellLevel: number }
  | { code: 'by-feat'; learning: Learning; schools: School[] }
  | { code: 'by-research'; learning: Learning }
  | { code: 'by-words' }
  | { code: 'feats-needed'; feats: Feat['id'][] }
  /** Null where the edition gives no figures. */
  | { code: 'research'; gp: number | null };

export type WritingFact =
  | { code: 'pages'; pages: number }
  | { code: 'writing-cost'; gp: number; edition: Edition }
  | { code: 'writing-time'; hours: number; edition: Edition }
  | { code: 'decipher'; dc: number }
  | { code: 'copy'; dc: number; edition: Edition }
  | { code: 'copy-fee'; gp: number; edition: Edition };

export const pagesOf = (spellLevel: number) => Math.max(1, spellLevel);
export const decipherDc = (spellLevel: number) => 20 + spellLevel;

/** `learning` may differ from the class's own, for an archivist, a spirit shaman or a warmage on a borrowed list. */
export function learningFacts(cast: Cast, learning: Learning): LearningFact[] {
  const { spell, caster } = cast.analysis;
  const { level, casterClass } = cast.result;
  const learner = learning === casterClass.learning ? casterClass : { ...casterClass, learning };
  const from: LearningFact = {
    code: 'from-level',
    access: accessTo(level, learner, caster.edition),
    spellLevel: level,
  };
  const feats: LearningFact = {
    code: 'feats-needed',
    feats: spell.feats.flatMap(({ feat, slotOnly }) => (slotOnly ? [] : feat.id)),
  };
  if (spell.design.ordinary) return [from];
  if (spell.ruleset.learnsWords) return [from, { code: 'by-words' }];
  return [
    from,
    { code: 'by-feat', learning, schools: contenderOf(cast).schools },
    { code: 'by-research', learning },
    { code: 'research', gp: caster.edition === 'pathfinder' ? 1000 * level : null },
    feats,
  ];
}

export function writingFacts({ analysis, result: { level } }: Cast): WritingFact[] {
  const { edition } = analysis.caster;
  const pages = pagesOf(level);
  const pathfinderCost = 10 * level ** 2 || 5;
  const { gp, hours, fee } = {
    '3.5': { gp: 100 * pages, hours: 24, fee: 50 * level },
    pathfinder: { gp: pathfinderCost, hours: level || 0.5, fee: pathfinderCost / 2 },
  }[edition];
  return [
    { code: 'pages', pages },
    { code: 'writing-cost', gp, edition },
    { code: 'writing-time', hours, edition },
    { code: 'decipher', dc: decipherDc(level) },
    { code: 'copy', dc: 15 + level, edition },
    { code: 'copy-fee', gp: fee, edition },
  ];
}

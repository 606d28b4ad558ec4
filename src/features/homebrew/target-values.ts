import type { CustomMeta, CustomTarget } from '../../rules/design/homebrew';
import { NAMED_RANGES, TARGET_SHAPES } from '../../rules/design/homebrew';
import type { MetaWord } from '../../rules/words/meta-words';
import type { TargetWord } from '../../rules/words/targets';
import type { Values } from './form-values';
import { BLANK } from './form-values';
export function targetOf({
  shape: kind,
  band,
  rangeFeet,
  feet,
  growth,
  across,
  anyShape,
  minimum,
  adds,
  text,
}: Values): CustomTarget {
  const common = { minimum, adds, text };
  const ranged = { ...common, range: band === 'feet' ? rangeFeet : band };
  switch (kind) {
    case 'caster':
      return { ...common, aim: { kind } };
    case 'cone':
    case 'line':
      return { ...common, aim: { kind, feet } };
    case 'one':
      return { ...ranged, aim: { kind } };
    case 'several':
      return { ...ranged, aim: { kind, levelsPerTarget: growth } };
    case 'burst':
      return { ...ranged, aim: { kind, feet } };
    case 'wall':
      return { ...ranged, aim: { kind, squareFeetPerSpellLevel: growth, thickness: across, anyShape } };
    case 'long-wall':
      return { ...ranged, aim: { kind, feetPerLevel: growth, height: across, anyShape } };
  }
}

export function targetValues({ aim, range, minimum, adds }: CustomTarget | TargetWord): Partial<Values> {
  return {
    minimum,
    adds,
    shape: TARGET_SHAPES.find((shape) => shape === aim.kind) ?? 'one',
    ...(typeof range === 'number'
      ? { band: 'feet', rangeFeet: range }
      : { band: NAMED_RANGES.find((band) => band === range) ?? BLANK.band }),
    ...('feet' in aim && { feet: aim.feet }),
    ...(aim.kind === 'several' && { growth: aim.levelsPerTarget }),
    ...(aim.kind === 'wall' && { growth: aim.squareFeetPerSpellLevel, across: aim.thickness, anyShape: aim.anyShape }),
    ...(aim.kind === 'long-wall' && { growth: aim.feetPerLevel, across: aim.height, anyShape: aim.anyShape }),
  };
}

export const metaValues = ({ minimum, raises }: CustomMeta | MetaWord): Partial<Values> => ({
  minimum,
  adds: raises?.levels ?? 0,
  raised: raises?.words ?? BLANK.raised,
});

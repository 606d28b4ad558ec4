import { ENGLISH } from '../../i18n/en/language';
import { analyze } from '../../rules/analysis/analyze';
import { ANY_CASTER, type Caster } from '../../rules/character/caster';
import type { Design } from '../../rules/design/design';
import { viewpointOf } from '../../rules/viewpoint';
import { cardOf } from './card';
import { plainCard } from './plain-card';

export const cardFor = (design: Design, caster: Caster = ANY_CASTER) =>
  cardOf(analyze(design, viewpointOf(caster)), ENGLISH);

export const textFor = (design: Design, caster?: Caster) => plainCard(cardFor(design, caster), ENGLISH);

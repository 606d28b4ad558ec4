import { analyze } from '../rules/analyze';
import { ANY_CASTER, type Caster, type Design } from '../rules/design';
import { cardOf } from './card';
import { ENGLISH } from './language';
import { plainCard } from './plain-card';

export const cardFor = (design: Design, caster: Caster = ANY_CASTER) => cardOf(analyze(design, caster), ENGLISH);

export const textFor = (design: Design, caster?: Caster) => plainCard(cardFor(design, caster), ENGLISH);

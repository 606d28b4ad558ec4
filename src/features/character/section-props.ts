import type { Caster } from '../../rules/character/caster';

export interface SectionProps {
  id: string;
  caster: Caster;
}

import type { Wish } from '../../../formats/ideas/read-wish';
import type { OrdinaryRef } from '../../../rules/ideas/nearest';
import type { Setting } from '../../../rules/ideas/options';
import type { suggest } from '../../../rules/ideas/suggest';

export interface Answer extends Setting, ReturnType<typeof suggest>, Omit<Wish, 'parts'> {
  text: string;
  /** The ordinary spell that the wish names. */
  ordinary: OrdinaryRef | undefined;
}

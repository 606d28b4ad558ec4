import { capitalized } from '../../present/names';
import type { Options } from './fields';

export const optionsOf = <Id extends string>(ids: readonly Id[], names: Record<Id, string>): Options =>
  ids.map((id) => [id, capitalized(names[id])]);

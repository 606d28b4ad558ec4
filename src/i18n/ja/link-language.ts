import { type Language, textFrom } from '../language';
import { card } from './card';
import { effects } from './effects';
import { notes } from './notes';
import { quantities } from './quantities';
import { rulings } from './rulings';
import { shell } from './shell';
import { statLines } from './stat-lines';
import { terms } from './terms';
import { words } from './words';

export const linkSections = {
  card,
  effects,
  notes,
  quantities,
  rulings,
  shell,
  statLines,
  terms,
  words,
};

export const LINK_JAPANESE: Language = {
  id: 'ja',
  tag: 'ja',
  text: textFrom(linkSections),
};

import pinyin from 'pinyin-match';
import { type Language, textFrom } from '../language';
import { catalogue } from './catalogue';
import { LINK_CHINESE } from './link-language';
import { simplified } from './traditional';

export const CHINESE: Language = {
  ...LINK_CHINESE,
  text: textFrom(catalogue),
  fold: simplified,
  soundsLike: (name, term) => /^[a-z]+$/.test(term) && pinyin.match(name, term) !== false,
};

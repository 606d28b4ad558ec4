import pinyin from 'pinyin-match';
import type { Language } from '../language';
import { catalogue } from './catalogue';

export const CHINESE: Language = {
  id: 'zh',
  tag: 'zh-Hans',
  text: ({ id }) => catalogue[id],
  soundsLike: (name, term) => /^[a-z]+$/.test(term) && pinyin.match(name, term) !== false,
};

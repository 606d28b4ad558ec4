import pinyin from 'pinyin-match';
import type { Language } from '../language';
import { catalogue } from './catalogue';
import { simplified } from './traditional';

let spellNames: ReadonlyMap<string, readonly string[]> | undefined;

export const CHINESE: Language = {
  id: 'zh',
  tag: 'zh-Hans',
  spellNames: {
    async load() {
      spellNames = (await import('./spell-names')).SPELL_NAMES;
    },
    of: (id) => spellNames?.get(id) ?? [],
  },
  text: ({ id }) => catalogue[id],
  fold: simplified,
  soundsLike: (name, term) => /^[a-z]+$/.test(term) && pinyin.match(name, term) !== false,
};

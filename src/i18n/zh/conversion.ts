import type { Sections } from '../sections';

export const conversion: Sections['conversion'] = {
  changes: {
    replaced: ({ from, to, boost }, n) => `${n.word(from)}改为${n.word(to)}${boost ? `（增强${boost}）` : ''}。`,
    dropped: ({ word }, n) => `已移除${n.word(word)}。`,
    'boost-dropped': ({ word, boost }, n) => `${n.effect(word)}失去一项增强（${n.boost(word, boost)}）。`,
    'level-changed': ({ from, to }) => `法术由${from}环变为${to}环。`,
  },
  switched: (rules) => `已改用${rules}。`,
  unchanged: '咒字和环位都没有变。',
};

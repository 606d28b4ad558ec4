import type { Sections } from '../sections';

export const conversion: Sections['conversion'] = {
  changes: {
    replaced: ({ from, to, boost }, n) =>
      `「${n.word(from)}」は「${n.word(to)}${boost ? `（増強${boost}）` : ''}」になりました。`,
    dropped: ({ word }, n) => `「${n.word(word)}」を外しました。`,
    'boost-dropped': ({ word, boost }, n) => `「${n.effect(word)}」の増強（${n.boost(word, boost)}）を外しました。`,
    'level-changed': ({ from, to }) => `レベルが${from}から${to}に変わりました。`,
  },
  switched: (rules) => `${rules}に切り替えました。`,
  unchanged: '語もレベルも変わりません。',
};

import type { Sections } from '../sections';

export const conversion: Sections['conversion'] = {
  changes: {
    replaced: ({ from, to }, n) => `「${n.word(from)}」は「${n.word(to)}」になりました。`,
    'target-boost': ({ target, boost }, n) =>
      boost ? `「${n.target(target)}」は増強${boost}を使います。` : `「${n.target(target)}」の増強を外しました。`,
    dropped: ({ word }, n) => `「${n.word(word)}」を外しました。`,
    'boost-dropped': ({ word, boost }, n) => `「${n.effect(word)}」の増強（${n.boost(word, boost)}）を外しました。`,
    'level-changed': ({ from, to }) => `レベルが${from}から${to}に変わりました。`,
    'now-illegal': () => 'この呪文はルール違反になりました。',
    'still-illegal': () => 'この呪文はルール違反のままで、新たな問題もあります。',
    'now-legal': () => 'この呪文は適正になりました。',
  },
  aimChanged: (from, to) => `変更前：${from}。変更後：${to}。`,
  switched: (rules) => `${rules}に切り替えました。`,
  unchanged: '語もレベルも変わりません。',
};

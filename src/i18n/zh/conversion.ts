import type { Sections } from '../sections';

export const conversion: Sections['conversion'] = {
  changes: {
    replaced: ({ from, to }, n) => `${n.word(from)}改为${n.word(to)}。`,
    'target-boost': ({ target, boost }, n) =>
      boost ? `${n.target(target)}现在使用增强${boost}。` : `${n.target(target)}不再增强。`,
    dropped: ({ word }, n) => `已移除${n.word(word)}。`,
    'boost-dropped': ({ word, boost }, n) => `${n.effect(word)}失去一项增强（${n.boost(word, boost)}）。`,
    'level-changed': ({ from, to }) => `法术由${from}环变为${to}环。`,
    'now-illegal': () => '法术现在不合法。',
    'still-illegal': () => '法术仍不合法，并且有新的问题。',
    'now-legal': () => '法术现在合法。',
  },
  aimChanged: (from, to) => `原为：${from}。现为：${to}。`,
  switched: (rules) => `已改用${rules}。`,
  unchanged: '咒字和环位都没有变。',
};

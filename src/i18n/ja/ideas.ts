import type { Sections } from '../sections';

export const ideas: Sections['ideas'] = {
  title: 'アイデアに合う呪文',
  nothing: '見つかりませんでした。「炎で減速」「仲間を回復」のように、したいことを書いてください。',
  noneCastable: '発動できる呪文は見つかりませんでした。',
  quoted: (text) => `「${text}」`,
  unmet: {
    'no-word': (wish) => `${wish}に当たる語はありません。`,
    'not-on-list': (wish) => `このクラスには${wish}に当たる語がありません。`,
    banned: (wish) => `${wish}に当たる語はキャンペーンで禁止されています。`,
    'not-known': (wish) => `${wish}に必要な語や特技を、このキャラクターは持っていません。`,
    'too-high': (wish) => `${wish}に当たる語には、もっと高いレベルのスロットが必要です。`,
    'no-room': (wish) => `発動できる範囲では、${wish}とほかの希望を両立する呪文は見つかりませんでした。`,
  },
  unread: (words) => `読み取れなかった言葉：${words}`,
  missing: (wishes) => `${wishes}は含みません`,
  nearly: (wishes) => `${wishes}に近いだけです`,
  help: 'ふだんの言葉で書いたアイデアに合う呪文を、合う順に提案する',
  helpIdea: '呪文でしたいこと（日本語、英語、中国語）',
};

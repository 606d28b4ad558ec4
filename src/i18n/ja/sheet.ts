import type { Sections } from '../sections';

export const sheet: Sections['sheet'] = {
  open: 'シートとデータ・ブロック',
  headings: {
    prepared: '準備済みの呪文',
    known: '修得呪文',
    arranged: '1日の言霊呪文',
  },
  casterLevel: (level) => `術者レベル${level}`,
  level: (level) => `${level}レベル`,
  concentration: (bonus) => `精神集中${bonus}`,
  penetration: (bonus) => `対呪文抵抗${bonus}`,
  melee: (bonus) => `近接接触${bonus}`,
  ranged: (bonus) => `遠隔接触${bonus}`,
  perDay: (count) => `${count}回/日`,
  openSlots: (count) => `空きスロット${count}`,
  atWill: '回数無制限',
  misfit: '発動不可',
  twoSlots: 'スロット2つ分',
  marks: {
    domain: '領域呪文',
    school: '専門系統のスロット',
  },
  barred: '対立系統',
  effectWords: '修得している効果語',
  metaWords: '修得しているメタ語',
  metaUses: 'メタ語の使用回数',
  book: '呪文書',
  noSlots: 'このレベルではまだ呪文を使えません。',
  printHint: '各スロットにチェック欄があり、空きスロットには書き込み用の線があります。',
};

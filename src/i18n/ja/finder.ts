import type { Sections } from '../sections';
import { grouped } from './phrasing';

export const finder: Sections['finder'] = {
  slot: 'スロットのレベル',
  filters: '詳細条件',
  activeFilters: (count) => `詳細条件（${count}）`,
  any: '指定なし',
  target: '目標語',
  damage: 'ダメージ',
  noDamage: 'ダメージなし',
  save: 'セーヴ',
  noSave: 'セーヴ不可',
  condition: '与える状態',
  maxWords: '効果語の数',
  upTo: (count) => (count === 1 ? '1語' : `${count}語まで`),
  order: '並び順',
  orders: { damage: '平均ダメージ順', 'fewest-words': '語の少ない順' },
  noResistance: '呪文抵抗不可',
  boosts: '増強も試す',
  metamagic: '特技かメタ語を1つ試す',
  include: '含める語',
  exclude: '除く語',
  reset: '条件をクリア',
  searching: '検索中…',
  found: (count, sets) => `呪文${grouped(count)}件（効果語の組み合わせは${grouped(sets)}通り）。`,
  hiddenByBans: '条件に合う呪文はほかにもありますが、禁止語を使っています。',
  atLimit: (limit) => `上位${grouped(limit)}件で検索を打ち切りました。ほかの呪文を見るには条件を絞ってください。`,
  nothing: 'すべての条件に合う適正な呪文はありません。条件を減らすか、別のスロットを試してください。',
  failed: '検索を開始できませんでした。接続を確認してください。',
  result: '呪文',
  average: (damage) => `平均${Math.round(damage)}ダメージ`,
  variants: (count) => `派生${count}件`,
  variant: '派生',
  pick: (title) => `「${title}」に星を付けて呪文書に保存`,
  unpick: (title) => `「${title}」の星を外す`,
  keep: '星を付けて呪文書に保存',
  starred: '星付き',
  fillLead: '次の語はどれも、レベルを上げずに呪文に追加できます。',
  adds: {
    damage: (change) =>
      change > 0
        ? `平均ダメージ+${change}`
        : change < 0
          ? `平均ダメージが${-change}減る`
          : 'ダイス数が上限のため、ダメージは増えない',
    shortens: (from, to) => `持続時間が${from}から${to}に縮みます。`,
    changesSave: (from, to) => `セーヴが${from}から${to}に変わります。`,
    bringsSave: (type) => `セーヴ不可だった呪文に${type}セーヴが加わります。`,
    leftOut: (count) => `入れても何も加わらない${count}語は省きました。`,
  },
  nothingFits: 'レベルを上げずに語を追加する余地はありますが、この呪文に合う語がクラスのリストにありません。',
  whoCasts:
    'スロットに合う最良の呪文を探します。誰が発動しますか？レベルと修正値を入れてから、クラスを選んでください。',
  modifier: '関連能力値の修正値',
};

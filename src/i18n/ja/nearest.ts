import type { Sections } from '../sections';

export const nearest: Sections['nearest'] = {
  title: (spell) => `${spell}に最も近い言霊呪文`,
  none: (spell) => `${spell}に近い言霊呪文はありません。`,
  likeness: {
    close: '同じ用途に使えます。',
    loose: 'おおまかに似ているだけなので、効果を確認してください。',
    energy: 'ダメージの種別が同じなだけです。',
  },
  notHers: (casterClass) => `${casterClass}はこの種の呪文を作れません。`,
  figuresFor: (casterClass, level) => `数値は術者レベル${level}の${casterClass}のものです。`,
  onlyLines: '比べているのはデータ欄だけです。通常の呪文の本文には、ほかの効果があるかもしれません。',
  notListed: 'このクラスのリストにない',
  healing: '回復',
  standings: { better: '有利', worse: '不利', missing: 'なし' },
  build: 'この呪文を作成',
};

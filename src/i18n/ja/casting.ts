import type { Sections } from '../sections';
import { items, learn } from './casting/downtime';
import { area, cast, chart, concentration, counter } from './casting/table';

export const casting: Sections['casting'] = {
  topic: '項目',
  times: { fight: '戦闘中', downtime: 'セッションの合間' },
  topics: {
    area: '範囲',
    chart: 'レベル別ダメージ',
    concentration: '精神集中',
    counter: '相殺',
    learn: '修得',
    items: 'アイテム',
  },
  changeCaster: '術者を変更',
  assumed: 'この呪文には術者の指定がないため、発動できる最低限の術者で計算しています。',
  uncastable: 'この術者では呪文のレベルが決まらないため、計算できません。',
  cast,
  area,
  chart,
  concentration,
  counter,
  learn,
  items,
};

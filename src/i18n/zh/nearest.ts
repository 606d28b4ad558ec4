import type { Sections } from '../sections';

export const nearest: Sections['nearest'] = {
  title: (spell) => `最接近${spell}的咒字法术`,
  none: (spell) => `没有与${spell}相近的咒字法术。`,
  likeness: {
    close: '两者用途相同。',
    loose: '两者只是大致相似，请细看效果。',
    energy: '两者只是伤害类型相同。',
  },
  notHers: (casterClass) => `${casterClass}组合不出这类法术。`,
  figuresFor: (casterClass, level) => `数值按施法者等级${level}的${casterClass}计算。`,
  onlyLines: '这里只比较数据栏，普通法术的正文可能另有效果。',
  notListed: '不在该职业的列表中',
  healing: '治疗',
  standings: { better: '更好', worse: '较差', missing: '缺少' },
  build: '组合这道法术',
};

import type { Sections } from '../sections';

export const sheet: Sections['sheet'] = {
  open: '法术卡与数据栏',
  headings: {
    prepared: '已准备法术',
    known: '已知法术',
    arranged: '每日咒字法术',
  },
  casterLevel: (level) => `施法者等级${level}`,
  level: (level) => `${level}环`,
  concentration: (bonus) => `专注${bonus}`,
  penetration: (bonus) => `对抗法术抗力${bonus}`,
  melee: (bonus) => `近战接触${bonus}`,
  ranged: (bonus) => `远程接触${bonus}`,
  perDay: (count) => `每日${count}次`,
  openSlots: (count) => `${count}个空法术位`,
  atWill: '随意施放',
  misfit: '无法施放',
  twoSlots: '占两个法术位',
  marks: {
    domain: '领域法术',
    school: '专精法术位',
  },
  barred: '对立学派',
  effectWords: '已知效果咒字',
  metaWords: '已知修饰咒字',
  metaUses: '修饰咒字次数',
  book: '法术书',
  noSlots: '此等级尚无法术。',
  printHint: '每个法术位都有可勾选的方框，空法术位留有书写的横线。',
};

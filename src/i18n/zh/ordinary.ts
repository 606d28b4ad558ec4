import type { Sections } from '../sections';

export const ordinary: Sections['ordinary'] = {
  add: '添加法术',
  title: '添加普通法术',
  search: '搜索，或输入任意法术名称',
  byName: (name) => `按名称添加“${name}”`,
  whichLevel: (name) => `${name}是几环法术？`,
  offList: '不在职业列表中',
  inBook: '已在书中',
  added: (name) => `已添加${name}。`,
  hint: '这里没有的法术可以按名称添加。',
  asListed: '按职业列表',
  ordinary: '普通法术',
  fromLevel: (level) => `职业${level}级起`,
  needsResearch: '需要研究',
  researched: '已研究（没有咒字施法者专长时，每道咒字法术都须研究）',
  granted: '由血统等赋予，不计入已知法术',
  known: '已知法术',
  knownAt: (level, used, most) => `${level}环：${used}/${most}`,
  over: (count) => `超出${count}道`,
  star: (title) => `给${title}加星标`,
  exportShown: (count) => `导出显示的${count}道`,
};

import type { Sections } from '../sections';
import { castingTopics } from './reference/casting';
import { effectTopics } from './reference/effects';
import { learningTopics } from './reference/learning';

export const reference: Sections['reference'] = {
  intro:
    '魔法的通用规则，对咒字法术和普通法术同样适用。内容依据两个游戏各自的魔法章节，章节未提及之处依据其SRD。两者不一致时，SRD的说法写在括号中。',
  search: '搜索规则',
  noMatch: '没有符合的规则。',
  topics: [...castingTopics, ...effectTopics, ...learningTopics],
};

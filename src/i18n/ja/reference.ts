import type { Sections } from '../sections';
import { castingTopics } from './reference/casting';
import { effectTopics } from './reference/effects';
import { learningTopics } from './reference/learning';

export const reference: Sections['reference'] = {
  intro:
    '魔法の一般ルールであり、言霊呪文にもほかの呪文と同じく適用される。各ゲームの魔法の章に従い、そこに記述がない点はSRDで補った。両者が食い違う箇所は、SRDの内容を括弧内に示す。',
  search: 'ルールを検索',
  noMatch: '該当するルールはありません。',
  topics: [...castingTopics, ...effectTopics, ...learningTopics],
};

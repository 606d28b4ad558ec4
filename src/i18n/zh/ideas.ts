import type { Sections } from '../sections';

export const ideas: Sections['ideas'] = {
  title: '符合你想法的法术',
  nothing: '没有找到。说说法术要做什么，比如“能减速的火球”或“治疗队友”。',
  noneCastable: '没有找到你能施放的法术。',
  quoted: (text) => `“${text}”`,
  unmet: {
    'no-word': (wish) => `没有咒字能做到${wish}。`,
    'not-on-list': (wish) => `你的职业没有能做到${wish}的咒字。`,
    banned: (wish) => `你的战役禁用了能做到${wish}的咒字。`,
    'not-known': (wish) => `你的角色没有${wish}所需的咒字或专长。`,
    'too-high': (wish) => `${wish}所需的咒字超出了你的最高环位。`,
    'no-room': (wish) => `在你能施放的法术中，没找到兼顾${wish}与其余要求的合理组合。`,
  },
  unread: (words) => `没看懂，已略过：${words}`,
  missing: (wishes) => `不含${wishes}`,
  nearly: (wishes) => `只是接近${wishes}`,
  help: '按大白话描述的想法推荐法术，最合适的在前',
  helpIdea: '法术要做什么，可用中文、英文或日文',
};

import type { EffectEntry } from '../../word-entry';

const servitor = (numeral: string, level: number): EffectEntry => ({
  name: `仆从${numeral}`,
  gist: `召唤${level}级列表的生物`,
  text: `从召唤怪物术的${level}级列表中召唤一个生物；德鲁伊和游侠改用召唤自然盟友的列表。它会与你的敌人作战；若你能与它沟通，也会听从其他命令。它必须出现在能够生存的地方，且不能召唤、传送、穿越位面或使用需要昂贵材料的魔法。它的阵营或元素亚种成为此法术的性质描述；两者皆无时，它的阵营与你相同。列表中带星号的生物，你若善良则为天界生物，邪恶则为炼狱生物，中立则任选其一。`,
  boostedTarget: '使用此目标咒字时，你召唤的不是一个，而是{creatures}个同种生物。',
});

export const summoningEntries: Record<string, EffectEntry> = Object.fromEntries(
  ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'].map((numeral, index) => [
    `servitor-${numeral.toLowerCase()}`,
    servitor(numeral, index + 1),
  ]),
);

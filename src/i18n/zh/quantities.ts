import type { Sections } from '../sections';

const UNITS = { feet: '尺', round: '轮', minute: '分钟', hour: '小时', day: '天' };

export const quantities: Sections['quantities'] = {
  withUnit: (value, unit) => `${value}${UNITS[unit]}`,
  perLevels: (value, levels) => `每${levels === 1 ? '' : levels}等级${value}`,
  atMost: (value, most) => `${value}（最多${most}）`,
  // 点 follows the value, and would run into 一半.
  plusHalfOf: (value, roll) => `${value} + ${roll} ÷ 2`,
  damage: (value, type) => `${value}点${type ?? ''}伤害`,
  nonlethal: (type) => `非致命${type ?? ''}`,
  shortDamage: (value, type) => `${value}${type ?? ''}`,
  growingBonus: (flat, step, levels) =>
    flat ? `+${flat}（每${levels}施法者等级再+${step}）` : `每${levels}施法者等级+${step}`,
};

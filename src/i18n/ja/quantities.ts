import type { Sections } from '../sections';

const UNITS = { feet: 'フィート', round: 'ラウンド', minute: '分', hour: '時間', day: '日' };

export const quantities: Sections['quantities'] = {
  withUnit: (value, unit) => `${value}${UNITS[unit]}`,
  perLevels: (value, levels) => `${levels === 1 ? '' : levels}レベルごとに${value}`,
  atMost: (value, most) => `${value}（最大${most}）`,
  plusHalfOf: (value, roll) => `${value} + ${roll}の半分`,
  damage: (value, type) => `${value}の${type ?? ''}ダメージ`,
  nonlethal: (type) => (type ? `${type}・非致傷` : '非致傷'),
  shortDamage: (value, type) => (type ? `${value}［${type}］` : value),
  growingBonus: (flat, step, levels) =>
    flat ? `+${flat}（術者レベル${levels}ごとにさらに+${step}）` : `術者レベル${levels}ごとに+${step}`,
};

import type { BoostEntry } from '../../word-entry';

export const SELECTED_BOOST: BoostEntry = { name: '选择', text: '可以搭配选择类目标咒字，对他人施放。' };

export const SAVES_AGAIN = '目标在自己的每个回合结束时可再次豁免，成功即摆脱。';

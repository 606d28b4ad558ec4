import type { EffectEntry } from '../../word-entry';

const solidWall = (wall: string) =>
  `一道直立的${wall}挡住去路和视线。墙面必须平整连续。其厚度（英寸）为{inches}，生命值为{hitPoints}。`;
const LOW_VISIBILITY = '包括黑暗视觉在内，视线只及5尺：5尺内的生物获得隐蔽，更远的获得全隐蔽。';

export const terrainEntries: Record<string, EffectEntry> = {
  damage: {
    name: '伤害',
    gist: '损坏物体',
    text: '一件物体变为破损，并失去生命值上限的一半。重量上限（磅）为{pounds}。魔法物品的豁免额外+4；被携带的物品可改用携带者的豁免，取较高者；神器不受影响。',
  },
  rumble: {
    name: '地动',
    gist: '地震，倒地',
    text: '地震造成{damage}，豁免失败者倒地。洞穴、峭壁和隧道会崩塌，可能按塌方和山崩的规则掩埋生物。建筑受到100点伤害，通常足以震垮木造和砖砌建筑，但毁不掉石墙或加固墙。',
  },
  catastrophe: {
    name: '灾变',
    gist: '冰雹与闪电的风暴',
    text: '暴雨和冰雹遮蔽视线，使远程攻击无法进行、近战攻击有20%失手率，并对你以外的生物构成困难地形。在其中开始回合的生物被冰雹砸中，受到{damage}，不可豁免。每回合一次，你可以召下闪电造成{damage2}，伤害骰可任意分配给多个目标；豁免失败者还会倒地。',
  },
  'wind-wall': {
    name: '风墙',
    gist: '挡下箭矢的墙',
    text: '一道直立而透明的风墙使所有投射物失手，巨石和攻城弹药除外。它能挡住气体、气态喷吐和气态生物。对其他生物而言它是困难地形，须通过DC 10的力量检定才能穿过，每轮可尝试一次。',
  },
  'fire-wall': {
    name: '火墙',
    gist: '烈焰之墙',
    text: '一道直立的火幕挡住视线。它出现时身处其中或试图穿过的生物受到{damage}。',
  },
  'ice-wall': { name: '冰墙', gist: '坚实的冰墙', text: solidWall('冰墙') },
  'stone-wall': { name: '石墙', gist: '坚实的石墙', text: solidWall('石墙（硬度8）') },
  'blade-wall': {
    name: '刃墙',
    gist: '飞旋利刃之墙',
    text: '一道由飞旋利刃组成的直立墙提供掩蔽，但不遮挡视线，接触者受到{damage}。生物总能穿墙而过，豁免成功则伤害减半。墙出现时身处其中的生物，豁免成功则不受伤害。',
  },
  'fog-bank': {
    name: '雾障',
    gist: '提供隐蔽的浓雾',
    text: `浓雾充满区域。${LOW_VISIBILITY}火焰或和风会驱散所及之处的雾。`,
    unless: { moving: '雾停留在原地。' },
    boosts: { moving: { name: '移动', text: '若区域为爆发，你每轮可以用迅捷动作将它移动10尺。' } },
  },
  'wind-blast': {
    name: '突风',
    gist: '吹倒生物的狂风',
    text: '狂风将大型及以下的生物吹退10尺并掀倒在地。在风中移动须通过DC 20的力量检定，逆风则为DC 30；失败则损失5尺移动距离，且只能改道前进。飞行中的生物在这些豁免和检定上−4。',
  },
  blizzard: {
    name: '暴雪',
    gist: '遮眼又难行的大雪',
    text: `大雪充满区域，风吹不散。${LOW_VISIBILITY}地面成为困难地形，进行特技和攀爬检定时视为非常湿滑。`,
    boosts: { 'cold-damage': { name: '寒冷伤害', text: '在其中结束回合的生物受到{damage}。' } },
  },
  'storm-master': {
    name: '掌控风暴',
    gist: '操控天气',
    text: '你可以沿下列顺序朝任一方向逐级改变1英里内的天气：酷热、龙卷风、雷暴、暖雨、暖风、平静、冷风、冷雨、降雪、暴风雪、严寒。你只能决定天气的种类，不能决定闪电落点之类的细节。',
    unless: { faster: '每改变一级需要10分钟。' },
    boosts: { faster: { name: '加快', text: '每改变一级只需5分钟。' } },
  },
};

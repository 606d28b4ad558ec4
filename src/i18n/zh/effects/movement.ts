import type { EffectEntry } from '../../word-entry';
import { SAVES_AGAIN, SELECTED_BOOST } from './common';

const ALTERED =
  '两次爪抓（各1d6，小型为1d4）；啮咬（1d8，小型为1d6）；攀爬30尺；游泳30尺；黑暗视觉60尺；昏暗视觉；灵敏嗅觉';
const BESTIAL = `${ALTERED}；飞行30尺（机动性一般）；一种天生攻击附带攫抓或绊摔；猛扑`;
const MONSTROUS = `${BESTIAL}；掘穴30尺；盲感30尺；紧勒（攫抓所用攻击的伤害+力量调整值）；凶猛；对一种能量的20点抗力`;

const form = (name: string, gist: string, strength: number, benefits: string, armor: number): EffectEntry => ({
  name,
  gist,
  text: `目标改变形体，力量获得+${strength}体型加值，并从下列好处中获得{benefits}项：${benefits}；+${armor}天生防御。`,
  boosts: { 'extra-benefit': { name: '额外好处', text: '此形态比通常多一项好处。' }, selected: SELECTED_BOOST },
});

const speed = (name: string, feet: number): EffectEntry => ({
  name,
  gist: `速度+${feet}尺`,
  text: `目标的基本陆地速度提高${feet}尺。`,
});

const borrowFuture = (name: string, gist: string, actions: string, boosts?: EffectEntry['boosts']): EffectEntry => ({
  name,
  gist,
  text: `目标马上执行${actions}。每个生物每轮只能从预支未来系列咒字获益一次，同一道法术中有两个也不例外。`,
  unless: { staggered: '目标失去下一回合，但并非无助；本应在该回合发生或到期的效果照常处理。' },
  boosts: { ...boosts, staggered: { name: '恍惚', text: '目标保留下一回合，但在该回合中陷入恍惚。' } },
});

const OFF_COURSE = '抵达处会偏离预定地点5至500英里。';

export const movementEntries: Record<string, EffectEntry> = {
  'altered-form': form('变化形态', '利爪、感官、攀爬或游泳', 2, ALTERED, 2),
  'bestial-form': form('野兽形态', '兽形：飞行、攫抓、猛扑', 4, BESTIAL, 4),
  'monstrous-form': form('怪物形态', '怪物之形：掘穴、紧勒', 6, MONSTROUS, 4),
  glide: {
    name: '滑翔',
    gist: '缓缓飘落',
    text: '目标每轮只下落20尺，每下落5尺可水平飘移20尺（每轮至多80尺），但无法上升。落地则法术结束。若法术在半空中结束，目标会坠落。',
  },
  float: {
    name: '漂浮',
    gist: '浮空',
    text: '目标可以用移动动作升降，每轮至多30尺；水平移动只能借助外力。你不能操纵它的移动，但可以用直觉动作结束法术。',
  },
  soar: {
    name: '飞腾',
    gist: '飞行速度60尺',
    text: '目标获得60尺飞行速度（机动性一般），负重或穿着中甲、重甲时为40尺。其飞行检定获得{bonus}的洞察加值。',
  },
  lift: {
    name: '提',
    gist: '隔空移动小物件',
    text: '你凭意念移动不超过5磅的非魔法物体，每轮15尺，物体与你的距离至多为{reach}。不能用它们攻击。',
  },
  unfetter: {
    name: '解缚',
    gist: '反转目标的重力',
    text: '目标连同携带的一切向上坠落，撞到上方的东西则受到坠落伤害。它投掷或射出的东西照常下落，这类攻击检定−4。法术结束时，若无支撑，它会重新落下。',
  },
  repulse: {
    name: '击退',
    gist: '把一切抛出区域',
    text: '除你以外，区域内未固定的一切立即向外坠向最近的边缘，途中撞到障碍则受到坠落伤害。只有飞行者能够进入；靠翅膀飞行的须通过DC 25的飞行检定，否则该回合被挡回。穿过区域的投射物必定失手。',
    boosts: { 'spare-allies': { name: '避开盟友', text: '你还可以让选定的生物不受影响，至多{spared}个。' } },
  },
  'dimensional-hop': { name: '次元纵', gist: '在视线内传送', text: '自愿的目标传送到法术射程内你能看见的一处地点。' },
  'dimensional-jump': {
    name: '次元跃',
    gist: '传送到去过的地方',
    text: '自愿的目标（必须包括你）传送到本位面上你去过的任一地点。',
  },
  'dimensional-shift': {
    name: '次元传送',
    gist: '前往其他位面',
    text: `自愿的目标（必须包括你）传送到你指定的位面。${OFF_COURSE}`,
  },
  'dimensional-gate': {
    name: '次元门',
    gist: '通往其他位面的门',
    text: `一道拱门横跨区域中央，通往另一个位面。生物、物体和魔法都能双向通过。${OFF_COURSE}`,
  },
  fleet: speed('快捷', 10),
  dash: speed('冲刺', 30),
  accelerate: {
    name: '加速',
    gist: '额外一个移动动作',
    text: '目标每回合多一个移动动作，可在任何时机使用，但不能插在整轮动作中间。',
    boosts: {
      'extra-attack': {
        name: '额外攻击',
        text: '全回合攻击时，目标可以放弃该移动动作，换取一次以最高攻击加值进行的额外攻击。',
      },
    },
  },
  decelerate: {
    name: '减速',
    gist: '缓慢：恍惚',
    text: '目标的时间变慢，陷入恍惚。',
    unless: { 'no-later-saves': SAVES_AGAIN },
    boosts: { 'no-later-saves': { name: '无后续豁免', text: '目标不能靠后续豁免摆脱。' } },
  },
  predict: {
    name: '预知',
    gist: '占卜吉凶',
    text: '就接下来1小时内的一项行动发问，得到的预兆为吉、凶或吉凶参半（好坏兼有或不好不坏）。预兆准确的百分比几率为{accuracy}，否则便是误导。重复发问只会得到同样的预兆。',
  },
  'lesser-borrow-future': borrowFuture('次级预支未来', '先移动，失去下回合', '一个移动动作', {
    selected: SELECTED_BOOST,
  }),
  'borrow-future': borrowFuture('预支未来', '先行动，失去下回合', '一个标准动作', { selected: SELECTED_BOOST }),
  'greater-borrow-future': borrowFuture(
    '高等预支未来',
    '先用整回合，失去下回合',
    '一整个回合的动作（标准动作加移动动作，或整轮动作）',
  ),
  'official-borrow-future': {
    ...borrowFuture('预支未来', '先用整回合，失去下回合', ''),
    text: '目标马上执行一整个回合的动作（标准动作加移动动作，或整轮动作）。',
  },
  'control-time': {
    name: '操控时间',
    gist: '停止时间',
    text: '时间停止，目标在此期间执行{actions}个标准动作。它可以施法，也可以使用原本携带的物品，但不能以其他生物为目标，也不能影响其他生物或物体。',
  },
};

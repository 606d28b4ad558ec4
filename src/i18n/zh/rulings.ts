import type { Sections } from '../sections';

export const rulings: Sections['rulings'] = {
  atThisTable: (reading) => `采用的裁定：${reading}`,
  resultDiffers: (theirs, ours, rulings) =>
    `按发送者对${rulings}的解读${theirs === null ? '不合法' : `是${theirs}环`}，在你的团里${ours === null ? '不合法' : `是${ours}环`}。`,
  detailDiffers: (what, rulings) => `你的团对${rulings}的解读与发送者不同，因此${what}有所不同。`,
  choose: '选择解读',
  compare: '比较两种解读',
  title: (ruling) => `${ruling}的解读`,
  usual: 'Wordspell的裁定',
  other: '另一种解读',
  holds: '你的团采用',
  gmChooses: '采用哪种解读由你的DM决定。',
  forAll: '这一选择适用于你团里的所有法术。',
  example: '示例',
  instead: '你的团对此另有解读。',
  rulings: {
    R1: {
      changes: '环位',
      usual: '三个咒字须符合已列出的三咒字组合；四个或更多时，组合中的环位才能继续分解。',
      other: '三个咒字也可以像四个或更多时那样，继续分解组合中的环位。',
    },
    R2: {
      changes: '环位',
      usual: '低于目标咒字最低等级的法术不合法。',
      other: '低于目标咒字最低等级的法术提升到该等级，DC和伤害骰上限随之提高。',
    },
    R3: {
      changes: '伤害骰上限',
      usual: '伤害骰上限按最终等级计算，包括超魔。',
      other: '决定伤害骰上限的等级不计写入法术的超魔。',
    },
    R5: {
      changes: '豁免',
      usual: '豁免类型由允许豁免的最高环咒字决定，不论是否无害。',
      other: '只有法术没有有害的豁免时，才由无害的豁免决定类型。',
    },
    R7: {
      changes: '可组合的咒字',
      usual: '直觉动作的咒字只能与其他直觉动作的咒字组合。',
      other: '直觉动作的咒字可以与较慢的咒字或基底组合，施法时间取较慢者。',
    },
    R10: {
      changes: '墙的大小',
      usual: '墙每法术等级10平方英尺，高等墙20平方英尺。',
      other: '墙高10尺，每施法者等级长10尺；高等墙两者都加倍。',
    },
    R11: {
      changes: '环位',
      usual: '覆盖面广的基底和高等目标咒字各加一环。',
      other: '目标咒字已经加环时，覆盖面广的基底不再加环。',
    },
    O1: {
      changes: '持续时间',
      usual: '官方规则下，所有咒字都以最短的持续时间为准。',
      other: '即使在官方规则下，各咒字也保留自己的持续时间。',
    },
  },
};

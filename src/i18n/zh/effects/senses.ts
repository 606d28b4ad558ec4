import type { EffectEntry } from '../../word-entry';

const REVEALED_BY_ATTACK = {
  unless: { 'stay-invisible': '生物一旦攻击或做出其他敌对行为，就会现形。' },
  boosts: { 'stay-invisible': { name: '保持隐形', text: '攻击和其他敌对行为不会解除隐形。' } },
};

export const sensesEntries: Record<string, EffectEntry> = {
  fade: {
    name: '渐隐',
    gist: '隐形片刻',
    text: '目标隐形。效果的最后一轮在你的回合开始时结束。',
    ...REVEALED_BY_ATTACK,
  },
  disappear: { name: '消失', gist: '隐形', text: '目标隐形。', ...REVEALED_BY_ATTACK },
  'unseen-shell': {
    name: '隐形外壳',
    gist: '在区域内隐形',
    text: '区域内你选定的生物和物体连同装备一起隐形。任何东西离开区域都会现形，射出的箭也不例外。',
    ...REVEALED_BY_ATTACK,
  },
  radiance: {
    name: '辐光',
    gist: '火把般的光亮',
    text: '区域内为正常光照。向外20尺内的光照提高一级，至多到正常光照。',
  },
  gloom: {
    name: '幽暗',
    gist: '黑暗',
    text: '黑暗蔓延20尺，使自然光照降低一级。非魔法光源和环位低于此法术的魔法光源在其中都会失效。原本就黑暗的地方没有变化。',
  },
  sunshine: {
    name: '阳光',
    gist: '亮如白昼',
    text: '区域内为明亮光照，畏光的生物在其中承受相应减值。向外30尺内的光照提高一级，至多到明亮光照。它伤不到只怕真正阳光的生物。',
  },
  echo: {
    name: '回音',
    gist: '虚幻的声音',
    text: '某处响起言语以外的任意声音，可以不变、渐强或渐弱；声音的种类在施法时决定。听见它的察觉DC为0，你可以调高，也可以调低，降幅至多为{loudness}：起初只如人声，到施法者等级10时可如战场喧嚣。',
  },
  glimmering: {
    name: '朦胧',
    gist: '无声的幻影',
    text: '出现一个内容任你决定的无声幻影，它不能超出区域。其动作每轮循环一次，你可以通过专注加以改变。',
  },
};

import type { Sections } from '../../sections';

export const about: Sections['guide']['chapters']['about'] = {
  title: '关于',
  entries: [
    {
      head: '房规。',
      text: 'Wordspell依据死猫运输直升机的房规《咒字法术》，它把咒字变成了一种设计新法术的途径。构想、规则和三个示例都出自该房规，本指南只是转述。',
    },
    {
      head: '非官方。',
      text: '这是爱好者项目，并非由Wizards of the Coast或Paizo出版，也未获其认可或批准。相关商标归其各自所有。',
    },
    {
      head: '文字。',
      text: '咒字的描述和本指南都由语言模型根据规则写成，不是出版方的原文。若与你手中的书不符，请以书为准。',
    },
    {
      head: '翻译。',
      text: '咒字的中文名称沿用左喵谬思和四月的译本，以及房规自己的用语。既有法术的中文名称取自dnd3r.huijiwiki.com和社区《Pathfinder合集》（v2.14 SC）的爱好者译本。其余中文和日文均由模型翻译。识别繁体字所用的繁简对照取自OpenCC的字表，采用Apache License 2.0许可。',
    },
    {
      head: '开放游戏内容。',
      text: '游戏机制，咒字的名称、数据和描述，以及本指南中的规则和表格属于开放游戏内容（Open Game Content），只能依照下方的开放游戏许可使用。程序的代码、名称和外观不属于开放游戏内容。',
    },
    { head: '代码。', text: '本程序是采用MIT许可的自由软件，© Wordspell贡献者。' },
    { head: '字体。', text: '页面的西文使用Adobe的Source Serif 4和Source Sans 3，采用SIL Open Font License 1.1许可。' },
  ],
  fontLicense: '字体许可',
  libraryLicenses: '程序库许可',
  openGameLicense: '开放游戏许可（OGL）1.0a及其声明',
};

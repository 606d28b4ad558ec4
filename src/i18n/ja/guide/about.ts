import type { Sections } from '../../sections';

export const about: Sections['guide']['chapters']['about'] = {
  title: 'このアプリについて',
  entries: [
    {
      head: 'ハウスルール：',
      text: 'Wordspellは、死猫运输直升机氏によるハウスルール「咒字法术」に従っています。力の言葉（Words of Power）を、新しい呪文を設計する手段に作り変えたものです。着想、ルール、3つの作例はそのハウスルールのもので、このガイドはそれを語り直しています。',
    },
    {
      head: '非公式：',
      text: 'これはファンによるプロジェクトです。Wizards of the CoastやPaizoが出版、推奨、承認したものではなく、商標は各社に帰属します。',
    },
    {
      head: '文章：',
      text: '語の説明とこのガイドは、言語モデルがルールをもとに書いたもので、出版社の文章ではありません。お手元の本と食い違う場合は、本に従ってください。',
    },
    {
      head: '翻訳：',
      text: '語の中国語名は、左喵谬思氏と四月氏による翻訳と、ハウスルール自体の用語に従っています。既存の呪文の中国語名は、dnd3r.huijiwiki.comとコミュニティのPathfinder合集（v2.14 SC）のファン翻訳によります。それ以外の中国語と日本語の文章は、すべて言語モデルによる翻訳です。繁体字の読み取りには、OpenCCの文字対応表をApache License 2.0のもとで使用しています。',
    },
    {
      head: 'Open Game Content：',
      text: 'ゲームのメカニクス、語の名前、データ、説明、およびこのガイドのルールと表はOpen Game Contentであり、下記のOpen Game Licenseのもとでのみ利用できます。プログラムのコード、名称、外観はOpen Game Contentではありません。',
    },
    { head: 'コード：', text: 'MITライセンスのフリーソフトウェアです。© the Wordspell contributors.' },
    {
      head: '書体：',
      text: 'AdobeのSource Serif 4とSource Sans 3を、SIL Open Font License 1.1のもとで使用しています。',
    },
  ],
  fontLicense: 'フォントのライセンス',
  libraryLicenses: 'ライブラリのライセンス',
  openGameLicense: 'Open Game License 1.0aと著作権表示',
};

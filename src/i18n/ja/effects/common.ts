import type { BoostEntry } from '../../word-entry';

export const SELECTED_BOOST: BoostEntry = { name: '他者', text: '「選択」系列の目標語を使い、他者に発動できる。' };

export const SAVES_AGAIN = '目標は自分のターンの終了時ごとに再びセーヴを行い、成功すれば解放される。';

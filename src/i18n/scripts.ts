/** The letters of Chinese and Japanese, which are written without spaces, as the inside of a character class. */
export const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー`;

const ANY_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u');

export const hasUnspaced = (text: string) => ANY_UNSPACED.test(text);

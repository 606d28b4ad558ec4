/** Many names are everyday nouns, such as 選択 and 自身, so a sentence sets them off. */
export const quoted = (name: string) => `「${name}」`;

export const allQuoted = (names: readonly string[]) => names.map(quoted).join('');

export const anyOf = (items: readonly string[]) => new Intl.ListFormat('ja', { type: 'disjunction' }).format(items);

export const grouped = (number: number) => number.toLocaleString('ja');

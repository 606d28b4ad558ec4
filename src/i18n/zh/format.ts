export const count = (number: number) => number.toLocaleString('zh');

export const anyOf = (items: readonly string[]) => new Intl.ListFormat('zh', { type: 'disjunction' }).format(items);

import type { Names } from '../present/names';

/** A sentence for each code. A missing code or a wrong parameter does not compile. */
export type Messages<Coded extends { code: string }, Text = string> = {
  [Item in Coded as Item['code']]: (item: Item, names: Names) => Text;
};

export function say<Coded extends { code: string }, Text>(
  messages: Messages<Coded, Text>,
  item: Coded,
  names: Names,
): Text {
  // The compiler cannot see that a code picks the message made for this very item.
  const byCode = messages as unknown as Record<Coded['code'], (item: Coded, names: Names) => Text>;
  return byCode[item.code as Coded['code']](item, names);
}

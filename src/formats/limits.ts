/** The limits on input. Those on a single design are `DESIGN_LIMITS`. */
export const INPUT_LIMITS = {
  /** Bytes of a link's payload, as written and once unpacked. */
  link: 32 * 2 ** 10,
  unpacked: 256 * 2 ** 10,
  /** Bytes of a file or a paste. */
  input: 20 * 2 ** 20,
  lines: 200_000,
  spells: 20_000,
  /** Characters of a typed line, links aside. */
  line: 2000,
} as const;

export const BOOK_LIMITS = { tags: 20, tag: 40 } as const;

export const pastLimit = (what: keyof typeof INPUT_LIMITS) =>
  ({ code: 'too-large', what, limit: INPUT_LIMITS[what] }) as const;

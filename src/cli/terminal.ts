/** What the command needs of its process, so that tests can stand in for it. */
export interface Terminal {
  stdin: AsyncIterable<Uint8Array>;
  out(text: string): void;
  err(text: string): void;
  /** Waits until the reader is ready for more output. False once it has gone, as `head` does. */
  ready(): Promise<boolean>;
}

export const EXIT = { fine: 0, notLegal: 1, failed: 2 } as const;

/** Control characters other than the line feed and tab, and the marks that reorder a line. */
const STEERS_TERMINAL = /[^\P{Cc}\n\t]|\p{Bidi_Control}/gu;

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Spells come from other people, and must not steer the terminal. The escape is JSON's, so JSON keeps its value. */
function printable(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(STEERS_TERMINAL, escaped);
}

export function guarded(terminal: Terminal): Terminal {
  return {
    ...terminal,
    out: (text) => terminal.out(printable(text)),
    err: (text) => terminal.err(printable(text)),
  };
}

const CHUNK_LENGTH = 16_384;

/** Prints the pieces as they are made, and no faster than they are read, so that memory stays flat. */
export async function stream(pieces: Iterable<string>, terminal: Terminal): Promise<void> {
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    terminal.out(chunk);
    chunk = '';
    if (!(await terminal.ready())) return;
  }
  terminal.out(chunk);
}

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { run } from './program';

/** A folder that holds the given files until the test ends. */
export function folderWith(files: Record<string, string | Uint8Array>): string {
  const folder = mkdtempSync(join(tmpdir(), 'wordspell-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Runs the command in this process. A server that it starts stops when the test ends. */
export async function wordspell(args: string[], { stdin = [] as Iterable<Uint8Array>, folder = '' } = {}) {
  const printed = { out: '', err: '' };
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const terminal = {
    stdin: Readable.from(stdin),
    out: (text: string) => {
      printed.out += text;
    },
    ready: async () => true,
    err: (text: string) => {
      printed.err += text;
    },
  };
  const status = await run(args, terminal, { folder, signal: stop.signal });
  return { status, ...printed };
}

export async function checkJson(...args: string[]) {
  const result = await wordspell(['check', '--json', ...args]);
  return { ...result, entries: JSON.parse(result.out) };
}

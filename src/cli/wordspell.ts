#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { run } from './program';
import type { Terminal } from './terminal';

// A reader that has seen enough, such as `head`, closes the pipe. That is no fault.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

const terminal: Terminal = {
  stdin: process.stdin,
  out: (text) => process.stdout.write(text),
  err: (text) => process.stderr.write(text),
  // Writes finish in order, so an empty one tells when all before it have, or have failed.
  ready: () => new Promise((resolve) => process.stdout.write('', (error) => resolve(!error))),
};

// `process.exit` would cut off output that a pipe has not taken yet.
process.exitCode = await run(process.argv.slice(2), terminal, {
  folder: fileURLToPath(new URL('../web', import.meta.url)),
});

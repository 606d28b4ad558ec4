import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const root = mkdtempSync(join(tmpdir(), 'wordspell-bench-'));
process.on('exit', () => rmSync(root, { recursive: true, force: true }));

/** A folder for a build, removed when the benchmark ends. */
export const scratchFolder = () => mkdtempSync(join(root, 'build-'));

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { scratchFolder } from './scratch.js';

export async function bundledRules() {
  const outDir = scratchFolder();
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    // The scratch folder has no node_modules.
    ssr: { noExternal: true },
    build: { ssr: 'bench/rules-entry.js', outDir, rolldownOptions: { output: { entryFileNames: 'rules.mjs' } } },
  });
  return import(pathToFileURL(join(outDir, 'rules.mjs')));
}

import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const WORKER = 'service-worker.js';

/** Builds the service worker, and tells it the site's files and a version that changes whenever one of them does. */
export function offline() {
  let publicDir;
  return {
    name: 'offline',
    apply: 'build',
    configResolved(config) {
      ({ publicDir } = config);
    },
    buildStart() {
      this.emitFile({
        type: 'chunk',
        id: fileURLToPath(new URL('../src/app/offline/service-worker.ts', import.meta.url)),
        fileName: WORKER,
      });
    },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const contents = new Map(Object.values(bundle).map((file) => [file.fileName, file.code ?? file.source]));
        for (const name of existsSync(publicDir) ? readdirSync(publicDir) : [])
          contents.set(name, readFileSync(join(publicDir, name)));
        const hash = createHash('sha256');
        for (const content of contents.values()) hash.update(content);
        // Some hosts redirect index.html to its folder.
        const files = [...contents.keys()]
          .filter((name) => name !== WORKER && name !== 'preview.png')
          .map((name) => (name === 'index.html' ? './' : name));
        bundle[WORKER].code = bundle[WORKER].code.replace(
          '__SITE__',
          JSON.stringify({ version: hash.digest('hex').slice(0, 16), files }),
        );
      },
    },
  };
}

import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { installedChromium } from '../scripts/chromium.js';
import { scratchFolder } from './scratch.js';

async function buildAndServe(root) {
  const config = { root, configFile: 'vite.config.ts', logLevel: 'error', build: { outDir: scratchFolder() } };
  await build(config);
  return preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
}

/** Builds Wordspell and a bare React counter with the same Vite config, and hands `measure` a first visit to each. */
export async function withSites(measure) {
  const servers = [await buildAndServe('.'), await buildAndServe('bench/bare-react')];
  const browser = await chromium.launch({ executablePath: installedChromium() });
  try {
    const [wordspell, bare] = await Promise.all(
      servers.map(async (server) => ({
        url: server.resolvedUrls.local[0],
        // The service worker's copy of the whole site is fetched in the background, and no screen waits for it.
        page: await browser.newPage({
          viewport: { width: 1440, height: 900 },
          locale: 'en-US',
          serviceWorkers: 'block',
        }),
      })),
    );
    return await measure({ wordspell, bare });
  } finally {
    await browser.close();
    await Promise.all(servers.map((server) => server.close()));
  }
}

import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { defineConfig } from '@playwright/test';
import { installedChromium } from './scripts/chromium.js';

const port = Number(process.env.WORDSPELL_PORT ?? 4179);
const site = resolve(process.env.WORDSPELL_SITE ?? 'dist/web');
// Every journey runs under a sub-path, so an address that only works at a host's root fails here.
const subPath = '/tables/wordspell/';
const baseURL = `http://127.0.0.1:${port}${subPath}`;

export default defineConfig({
  testDir: 'e2e',
  outputDir: `test-results/${port}`,
  fullyParallel: true,
  // Half the cores, as by default, but a machine with two needs both to finish in good time.
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    baseURL,
    viewport: { width: 1440, height: 900 },
    screenshot: 'only-on-failure',
    locale: 'en-US',
    // Only the offline journeys wait for the whole site to be cached.
    serviceWorkers: 'block',
    launchOptions: { executablePath: installedChromium() },
  },
  webServer: {
    command: `npx vite preview --host 127.0.0.1 --port ${port} --strictPort --base ${subPath} --outDir "${site}"`,
    url: baseURL,
  },
});

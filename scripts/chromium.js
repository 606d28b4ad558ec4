import { existsSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The shell starts a page several times faster than the whole browser.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

/** The browser that WORDSPELL_BROWSER names, or a Chromium or Chrome on PATH. Undefined leaves it to Playwright. */
export function installedChromium() {
  if (process.env.WORDSPELL_BROWSER) return process.env.WORDSPELL_BROWSER;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(
    (path) => existsSync(path) && statSync(path).isFile(),
  );
}

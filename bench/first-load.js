// All the JavaScript that a first visit fetches until the network is idle, each file gzipped on its own.
import { gzipSync } from 'node:zlib';
import { withSites } from './sites.js';

async function firstVisit({ page, url }, readySelector) {
  const fetched = [];
  page.on('response', (response) => {
    if (response.headers()['content-type']?.includes('javascript')) fetched.push(response.body());
  });
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.locator(readySelector).first().waitFor();
  const inline = await page.locator('script:not([src])').allTextContents();
  const scripts = [...(await Promise.all(fetched)), ...inline];
  return { files: fetched.length, bytes: scripts.reduce((sum, script) => sum + gzipSync(script).length, 0) };
}

const size = ({ files, bytes }) => `${(bytes / 1000).toFixed(1)} kB in ${files} ${files === 1 ? 'file' : 'files'}`;

export const measure = () =>
  withSites(async (sites) => {
    const wordspell = await firstVisit(sites.wordspell, 'button[data-word]');
    const bare = await firstVisit(sites.bare, 'button');
    const ratio = wordspell.bytes / bare.bytes;
    return [
      { name: 'First-load JavaScript, gzipped', result: size(wordspell) },
      { name: '  a bare React page', result: size(bare) },
      { name: '  ratio', result: `${ratio.toFixed(2)}x` },
    ];
  });

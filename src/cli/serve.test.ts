import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, wordspell } from './program.testing';

async function serving(folder: string) {
  const { status, out } = await wordspell(['--port', '0'], { folder });
  expect(status).toBe(0);
  return new URL(out.match(/http:\S+/)?.[0] ?? '');
}

test('serves the site on loopback at the address that it prints', async () => {
  const url = await serving(folderWith({ 'index.html': '<h1>Wordspell</h1>', 'app.js': 'export {};' }));
  expect(url.hostname).toBe('127.0.0.1');
  expect(await (await fetch(url)).text()).toBe('<h1>Wordspell</h1>');
  expect((await fetch(`${url}app.js`)).headers.get('content-type')).toBe('text/javascript');
  expect((await fetch(`${url}gone.js`)).status).toBe(404);
});

test('serves nothing from outside the site', async () => {
  const url = await serving(join(folderWith({ 'private.txt': 'private' }), 'web'));
  for (const path of ['..%2fprivate.txt', '%2e%2e%5cprivate.txt', '%00', '%']) {
    expect((await fetch(url + path)).status).toBe(404);
  }
});

test('says so when the port is taken', async () => {
  const { port } = await serving(folderWith({}));
  const { status, err } = await wordspell(['--port', port]);
  expect(status).toBe(2);
  expect(err).toContain(`Port ${port} is in use`);
});

test.each(['bytes=50-10', 'bytes=-5', 'bytes=1-2,4-5', 'bytes=1e999-', 'pages'])(
  'outlives the range %s',
  async (range) => {
    const page = '<h1>Wordspell</h1>'.repeat(10);
    const url = await serving(folderWith({ 'index.html': page }));
    expect(await (await fetch(url, { headers: { range } })).text()).toBe(page);
  },
);

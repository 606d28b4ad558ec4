// A large book against a small one: the time from asking for the page to its first painted rows, and a search keystroke.
import { bookOf, importFile, watch } from './long-lists.js';
import { withSites } from './sites.js';
import { median } from './statistics.js';

const SIZES = [100, 10_000];
const OPENINGS = 9;
const QUERY = 'fire blast cone';
const MOST_TIMES_SMALL = 3;

async function timeBook({ page: first, url }, size) {
  const page = await first
    .context()
    .browser()
    .newPage({ viewport: first.viewportSize(), ignoreHTTPSErrors: true, serviceWorkers: 'block' });
  await page.addInitScript(watch, 'input');
  await importFile(page, url, bookOf(size));
  await page.evaluate(() => window.opened);

  const openings = [];
  for (let turn = 0; turn < OPENINGS; turn++) {
    await page.reload();
    openings.push(await page.evaluate(() => window.opened));
  }
  const keystrokes = [];
  await page.getByRole('searchbox').focus();
  for (const key of [...QUERY, ...Array(QUERY.length).fill('Backspace')]) {
    await page.waitForTimeout(100 + (keystrokes.length % 17));
    await page.keyboard.press(key);
    keystrokes.push(await page.evaluate(() => window.answered));
  }
  await page.close();
  return { opens: median(openings), 'answers a search keystroke': median(keystrokes) };
}

export const measure = () =>
  withSites(async ({ wordspell }) => {
    const small = await timeBook(wordspell, SIZES[0]);
    const large = await timeBook(wordspell, SIZES[1]);
    return Object.keys(small).map((what) => ({
      name: `A book of ${SIZES[1]} ${what}, against one of ${SIZES[0]}`,
      result: `${large[what].toFixed(0)} ms against ${small[what].toFixed(0)} ms: ${(large[what] / small[what]).toFixed(2)}x`,
      target: `at most ${MOST_TIMES_SMALL}x`,
      met: large[what] <= MOST_TIMES_SMALL * small[what],
    }));
  });

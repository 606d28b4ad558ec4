// A large table against a small one: the time until Review's first rows are painted, and until a decision is.
import { backupOf, importFile, watch } from './long-lists.js';
import { withSites } from './sites.js';
import { median } from './statistics.js';

const SMALL = { players: 5, submissions: 20 };
const LARGE = { players: 50, submissions: 2000 };
const OPENINGS = 9;
const DECISIONS = 15;
const MOST_TIMES_SMALL = 2;

async function timeReview({ page: first, url }, size) {
  const page = await first
    .context()
    .browser()
    .newPage({ viewport: first.viewportSize(), ignoreHTTPSErrors: true, serviceWorkers: 'block' });
  await page.addInitScript(watch, 'keydown');
  await importFile(page, url, backupOf(size));
  await page.goto(`${url}#/review`);
  await page.getByText(`0 of ${size.submissions} decided`).waitFor();

  const openings = [];
  for (let turn = 0; turn < OPENINGS; turn++) {
    await page.reload();
    openings.push(await page.evaluate(() => window.opened));
  }
  const decisions = [];
  await page.locator('[data-open][aria-current]').focus();
  for (let turn = 0; turn < DECISIONS; turn++) {
    await page.waitForTimeout(150 + turn);
    await page.keyboard.press('a');
    decisions.push(await page.evaluate(() => window.answered));
  }
  await page.getByText(`${DECISIONS} of ${size.submissions} decided`).waitFor();
  await page.close();
  return { opens: median(openings), 'paints a decision': median(decisions) };
}

export const measure = () =>
  withSites(async ({ wordspell }) => {
    const small = await timeReview(wordspell, SMALL);
    const large = await timeReview(wordspell, LARGE);
    return Object.keys(small).map((what) => ({
      name: `Review of ${LARGE.players} players and ${LARGE.submissions} spells ${what}, against ${SMALL.players} and ${SMALL.submissions}`,
      result: `${large[what].toFixed(0)} ms against ${small[what].toFixed(0)} ms: ${(large[what] / small[what]).toFixed(2)}x`,
      target: `at most ${MOST_TIMES_SMALL}x`,
      met: large[what] <= MOST_TIMES_SMALL * small[what],
    }));
  });

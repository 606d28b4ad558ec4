// Real mouse clicks with the CPU slowed, taken in turn on the builder and on a bare React counter.
import { setTimeout as sleep } from 'node:timers/promises';
import { withSites } from './sites.js';
import { median, percentile } from './statistics.js';

const SLOWDOWN = 4;
const WARM_UP_CLICKS = 6;
const CLICKS = 60;

const STARTING_WORDS = ['cone', 'fire-blast'];
/** Each is added and later removed, so the spell has one to three effect words. */
const TOGGLED_WORDS = ['lightning-blast', 'frost-fingers'];

const chip = (word) => `button[data-word="${word}"]`;

/**
 * Runs in the page. Times the next click from the event's timestamp to the end of the last frame in which the text of
 * `changing` changes, and then counts the further frames until the text of `following` has stopped changing.
 */
function watchNextClick({ changing, following }) {
  const QUIET_FRAMES = 15;
  const GIVE_UP_FRAMES = 120;
  const textOf = (selector) => Array.from(document.querySelectorAll(selector), (node) => node.textContent).join('|');
  const selectors = following ? [changing, following] : [changing];
  // An animation frame's callback sees what that frame will paint. A task of top priority runs as soon as it has.
  const nextFrame = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const texts = selectors.map(textOf);
        scheduler.postTask(() => resolve({ texts, end: performance.now() }), { priority: 'user-blocking' });
      }),
    );
  const last = selectors.map((selector) => ({ text: textOf(selector), frame: 0 }));

  const clicked = new Promise((resolve) => addEventListener('click', resolve, { capture: true, once: true }));
  window.clickTiming = clicked.then(async ({ timeStamp }) => {
    for (let frame = 1; last.some((change) => !change.frame || frame <= change.frame + QUIET_FRAMES); frame++) {
      if (frame > GIVE_UP_FRAMES) throw new Error(`The click did not change and settle ${selectors.join(' and ')}.`);
      const { texts, end } = await nextFrame();
      for (const [i, text] of texts.entries()) if (text !== last[i].text) last[i] = { text, frame, end };
    }
    const [painted, followed = painted] = last;
    return {
      ms: painted.end - timeStamp,
      followFrames: Math.max(0, followed.frame - painted.frame),
      followMs: Math.max(0, followed.end - painted.end),
    };
  });
}

async function timeClick({ page, devTools }, button, watched, turn) {
  await page.locator(button).hover();
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.evaluate(watchNextClick, watched);
  // The pause lets the hover settle, and varies so that clicks fall all over the 17 ms between two frames.
  await sleep(200 + ((turn * 7) % 17));
  await page.mouse.down();
  await page.mouse.up();
  const timing = await page.evaluate(() => window.clickTiming);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return timing;
}

async function openSlowed({ page, url }) {
  await page.goto(url, { waitUntil: 'networkidle' });
  const devTools = await page.context().newCDPSession(page);
  return { page, devTools };
}

const spread = (times) => `${median(times).toFixed(1)} ms (90th percentile ${percentile(times, 0.9).toFixed(1)})`;

export const measure = () =>
  withSites(async (sites) => {
    const builder = await openSlowed(sites.wordspell);
    const counter = await openSlowed(sites.bare);
    for (const word of STARTING_WORDS) await builder.page.locator(chip(word)).click();

    const turns = [];
    for (let turn = 0; turn < WARM_UP_CLICKS + CLICKS; turn++) {
      const word = TOGGLED_WORDS[turn % TOGGLED_WORDS.length];
      const card = await timeClick(
        builder,
        chip(word),
        { changing: 'article[data-card]', following: '[data-preview]' },
        turn,
      );
      const count = await timeClick(counter, 'button', { changing: 'output' }, turn);
      if (turn >= WARM_UP_CLICKS) turns.push({ ...card, bareMs: count.ms });
    }

    const all = (field) => turns.map((turn) => turn[field]);
    const ratio = median(all('ms')) / median(all('bareMs'));
    const frames = median(all('followFrames'));
    return [
      {
        name: `Click to the whole painted card, CPU slowed ${SLOWDOWN}x, median of ${CLICKS}`,
        result: spread(all('ms')),
      },
      { name: '  a bare React counter', result: spread(all('bareMs')) },
      { name: '  ratio', result: `${ratio.toFixed(2)}x` },
      {
        name: '  further frames painted until the previews are done',
        result: `${frames} (at worst ${Math.max(...all('followFrames'))})`,
      },
      { name: '  the time those frames take', result: spread(all('followMs')) },
    ];
  });

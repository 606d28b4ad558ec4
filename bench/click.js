// Real mouse clicks with the CPU slowed, taken in turn on the builder and on a bare React counter.
import { setTimeout as sleep } from 'node:timers/promises';
import { withSites } from './sites.js';
import { median, percentile } from './statistics.js';

const SLOWDOWN = 4;
const WARM_UP_CLICKS = 6;
const CLICKS = 60;
const MOST_TIMES_BARE = 1.5;
const MOST_PREVIEW_FRAMES = 3;

const STARTING_WORDS = ['cone', 'fire-blast'];
/** Each is added and later removed, so the spell has one to three effect words. */
const TOGGLED_WORDS = ['lightning-blast', 'frost-fingers'];

const chip = (word) => `button[data-word="${word}"]`;

/**
 * Runs in the page. Times the next click from the event's timestamp to the end of the first frame in which the text of
 * `changing` differs, and then counts the frames until the text of `following` has stopped changing.
 */
function watchNextClick({ changing, body, following }) {
  const QUIET_FRAMES = 15;
  const GIVE_UP_FRAMES = 120;
  const textOf = (selector) => Array.from(document.querySelectorAll(selector), (node) => node.textContent).join('|');
  // An animation frame's callback sees what that frame will paint. A task of top priority runs as soon as it has.
  const nextFrame = (selector) =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const text = textOf(selector);
        scheduler.postTask(() => resolve({ text, end: performance.now() }), { priority: 'user-blocking' });
      }),
    );
  const before = { changing: textOf(changing), body: body && textOf(body), following: following && textOf(following) };

  async function firstChange(selector, before) {
    for (let count = 0; count < GIVE_UP_FRAMES; count++) {
      const frame = await nextFrame(selector);
      if (frame.text !== before) return frame.end;
    }
    throw new Error(`The click did not change ${selector}.`);
  }

  async function lastChange(painted) {
    let last = { text: textOf(following), frames: 0, end: painted };
    for (let frames = 1; frames <= last.frames + QUIET_FRAMES; frames++) {
      const frame = await nextFrame(following);
      if (frame.text !== last.text) last = { ...frame, frames };
    }
    if (last.text === before.following) throw new Error(`The click did not change ${following}.`);
    return { followFrames: last.frames, followMs: last.end - painted };
  }

  const clicked = new Promise((resolve) => addEventListener('click', resolve, { capture: true, once: true }));
  window.clickTiming = clicked.then(async ({ timeStamp }) => {
    const painted = await firstChange(changing, before.changing);
    // Looked at only now, so that reading it is no part of the time above.
    const bodyPainted = body && (textOf(body) === before.body ? firstChange(body, before.body) : painted);
    const followed = following && (await lastChange(painted));
    return { ms: painted - timeStamp, bodyMs: (await bodyPainted) - timeStamp, ...followed };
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
        { changing: 'article[data-card] h2', body: '.card-body', following: '[data-preview]' },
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
        name: `Click to the painted name and level, CPU slowed ${SLOWDOWN}x, median of ${CLICKS}`,
        result: spread(all('ms')),
      },
      { name: '  a bare React counter', result: spread(all('bareMs')) },
      {
        name: '  ratio',
        result: `${ratio.toFixed(2)}x`,
        target: `at most ${MOST_TIMES_BARE}x`,
        met: ratio <= MOST_TIMES_BARE,
      },
      { name: '  click to the rest of the card', result: spread(all('bodyMs')) },
      {
        name: '  further frames painted until the previews are done',
        result: `${frames} (at worst ${Math.max(...all('followFrames'))})`,
        target: `at most ${MOST_PREVIEW_FRAMES}`,
        met: frames <= MOST_PREVIEW_FRAMES,
      },
      { name: '  the time those frames take', result: spread(all('followMs')) },
    ];
  });

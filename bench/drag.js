// Real mouse drags from the palette to the spell at full CPU, with every frame between pick-up and drop counted.
import { setTimeout as sleep } from 'node:timers/promises';
import { withSites } from './sites.js';

const WORDS = ['acid-burn', 'acid-wave', 'lesser-cone', 'line', 'burst'];
const MOVES = 60;
const FRAME_MS = 1000 / 60;

function recordFrames() {
  window.frameTimes = [];
  const record = (time) => {
    window.frameTimes.push(time);
    window.recording = requestAnimationFrame(record);
  };
  window.recording = requestAnimationFrame(record);
}

function stopRecording() {
  cancelAnimationFrame(window.recording);
  return window.frameTimes;
}

/** The length in frames of each frame, from the press until the pointer has arrived. */
async function drag(page, from, to) {
  await page.mouse.move(from.x + 20, from.y + 20);
  await sleep(300);
  await page.evaluate(recordFrames);
  await page.mouse.down();
  for (let move = 1; move <= MOVES; move++) {
    const along = (axis) => from[axis] + 20 + ((to[axis] - from[axis]) * move) / MOVES;
    await page.mouse.move(along('x'), along('y'));
  }
  const times = await page.evaluate(stopRecording);
  await page.mouse.up();
  return times.slice(1).map((time, i) => Math.round((time - times[i]) / FRAME_MS));
}

const droppedIn = (gaps) => gaps.reduce((sum, frames) => sum + Math.max(0, frames - 1), 0);
const share = (gaps) => `${droppedIn(gaps)} of ${gaps.length + droppedIn(gaps)}`;

export const measure = () =>
  withSites(async ({ wordspell: { page, url }, bare }) => {
    await bare.page.goto(bare.url);
    await page.goto(url, { waitUntil: 'networkidle' });
    for (const word of ['cone', 'fire-blast']) await page.locator(`button[data-word="${word}"]`).click();
    const [gaps, bareGaps] = [[], []];
    for (const word of WORDS) {
      const chip = page.locator(`button[data-word="${word}"]`);
      await chip.hover();
      const path = [await chip.boundingBox(), await page.locator('[data-tray="effect"]').boundingBox()];
      gaps.push(...(await drag(page, ...path)));
      await page.locator(`[data-placed="${word}"]`).waitFor();
      bareGaps.push(...(await drag(bare.page, ...path)));
    }
    return [
      {
        name: `Frames dropped in ${WORDS.length} drags`,
        result: share(gaps),
        target: 'none',
        met: droppedIn(gaps) === 0,
      },
      { name: '  the same movements on a bare React page', result: share(bareGaps) },
    ];
  });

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

async function drag(page, word) {
  await page.locator(`button[data-word="${word}"]`).hover();
  const from = await page.locator(`button[data-word="${word}"]`).boundingBox();
  const to = await page.locator('[data-slot="effect"]').boundingBox();
  await sleep(300);
  await page.evaluate(recordFrames);
  await page.mouse.down();
  for (let move = 1; move <= MOVES; move++) {
    const along = (axis) => from[axis] + 20 + ((to[axis] - from[axis]) * move) / MOVES;
    await page.mouse.move(along('x'), along('y'));
  }
  const times = await page.evaluate(stopRecording);
  await page.mouse.up();
  await page.locator(`[data-placed="${word}"]`).waitFor();
  return times.slice(1).map((time, i) => Math.round((time - times[i]) / FRAME_MS));
}

export const measure = () =>
  withSites(async ({ wordspell: { page, url } }) => {
    await page.goto(url, { waitUntil: 'networkidle' });
    for (const word of ['cone', 'fire-blast']) await page.locator(`button[data-word="${word}"]`).click();
    const gaps = [];
    for (const word of WORDS) gaps.push(...(await drag(page, word)));
    const dropped = gaps.reduce((sum, frames) => sum + Math.max(0, frames - 1), 0);
    return [
      {
        name: `Frames dropped in ${WORDS.length} drags`,
        result: `${dropped} of ${gaps.length + dropped}`,
        target: 'none',
        met: dropped === 0,
      },
    ];
  });

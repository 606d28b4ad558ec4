import type { Found } from '../../rules/finder/find';
import { find } from '../../rules/finder/find';
import type { Query } from '../../rules/finder/query';

export interface Batch {
  id: number;
  found: Found[];
  progress: number;
  end?: 'complete' | 'limit';
  hiddenByBans?: true;
}

/** A small first batch is on the screen sooner. */
const FIRST_BATCH = 12;
const SLICE_MS = 30;
/** After the first batch the processor is left to the page for a moment, so that it is painted at once. */
const FIRST_PAINT_MS = 40;

let newest = 0;

/** Lets a newer query in. A timer would be slowed to 4 ms, and far more in a hidden tab. */
const pause = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

addEventListener('message', async ({ data: { id, query } }: MessageEvent<{ id: number; query?: Query }>) => {
  newest = id;
  if (!query) return;
  const batch: Batch = { id, found: [], progress: 0 };
  let [count, sentAt] = [0, performance.now()];
  for (const report of find(query)) {
    if ('progress' in report) batch.progress = report.progress;
    else if ('design' in report) batch.found.push(report);
    else if ('hiddenByBans' in report) batch.hiddenByBans = true;
    else batch.end = 'limit';
    const isFirst = 'design' in report && ++count === FIRST_BATCH;
    if (batch.end || (!isFirst && performance.now() - sentAt < SLICE_MS)) continue;
    postMessage(batch);
    batch.found = [];
    await (isFirst ? new Promise((resolve) => setTimeout(resolve, FIRST_PAINT_MS)) : pause());
    if (newest !== id) return;
    sentAt = performance.now();
  }
  postMessage({ ...batch, progress: 1, end: batch.end ?? 'complete' });
});

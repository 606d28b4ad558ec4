import { useMemo } from 'react';
import type { QueueEntry, Submitted, Unstamped } from '../../formats/schema/records';
import { useTable } from '../storage/mirror';
import { stamp } from '../storage/records';
import { remove, update, write } from '../storage/write';
import { useReviewedCampaign } from '../tab/campaign';

/** The review queue of the campaign that she reviews. */
export function useQueue(): QueueEntry[] {
  const all = useTable('submissions');
  const { id } = useReviewedCampaign();
  return useMemo(() => all.filter(({ campaign }) => campaign === id), [all, id]);
}

/** Answers with the new ids. `replacing` names an entry that the new ones correct. */
export async function addToQueue(campaign: string, entries: readonly Unstamped<QueueEntry>[], replacing?: string) {
  const records = entries.map((entry) => ({ ...entry, ...stamp(), campaign }));
  const done = await write(async ({ submissions }) => {
    if (replacing) await submissions.remove([replacing]);
    await submissions.put(records);
  });
  return done && records.map(({ id }) => id);
}

export const removeFromQueue = (ids: readonly string[]) => remove('submissions', ids);

type Judging = Partial<Pick<Submitted, 'decision' | 'comment' | 'extraLevels' | 'counter' | 'caster'>>;

/** Answers whether it was stored. `seen` is as for `update`. */
export function judgeSubmission(id: string, change: Judging, seen?: Judging): Promise<boolean> {
  const time = Math.floor(Date.now() / 1000);
  return update<'submissions', Submitted>('submissions', id, () => ({ ...change, time }), seen);
}

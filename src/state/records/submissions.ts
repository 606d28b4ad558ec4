import { useMemo } from 'react';
import type { QueueEntry, Submitted, Unstamped } from '../../formats/schema/records';
import { byId } from '../../rules/group-by';
import type { Decision } from '../../rules/review/verdict';
import type { Tables } from '../storage/database';
import { useTable } from '../storage/mirror';
import type { Removed } from '../storage/write';
import { remove, update, write } from '../storage/write';
import { useReviewedCampaign } from '../tab/campaign';
import { continued, intake } from './intake';

/** The review queue of the campaign that she reviews. */
export function useQueue(): QueueEntry[] {
  const all = useTable('submissions');
  const { id } = useReviewedCampaign();
  return useMemo(() => all.filter(({ campaign }) => campaign === id), [all, id]);
}

export async function queueOf({ submissions }: Tables, campaignId: string): Promise<QueueEntry[]> {
  const { records } = await submissions.contents();
  return records.filter(({ campaign }) => campaign === campaignId).sort((a, b) => a.created - b.created);
}

/** Answers with what came of the entries. `replacing` names a line that they correct. */
export async function addToQueue(campaignId: string, entries: readonly Unstamped<QueueEntry>[], replacing?: string) {
  const done = await write(async (tables) => {
    const campaign = await tables.campaigns.get(campaignId);
    if (!campaign) return undefined;
    if (replacing) await tables.submissions.remove([replacing]);
    const { roster, stored, ...outcome } = intake(campaign, await queueOf(tables, campaignId), entries);
    await tables.campaigns.put([{ ...campaign, roster }]);
    await tables.submissions.put(stored);
    return outcome;
  });
  return done?.result;
}

/** Makes one row the next version of another. Answers with both as they were, for an undo. */
export async function joinThread(threadId: string, laterId: string): Promise<Removed | undefined> {
  const done = await write(async ({ submissions }) => {
    const [thread, later] = [await submissions.get(threadId), await submissions.get(laterId)];
    if (thread?.kind !== 'spell' || later?.kind !== 'spell') return undefined;
    await submissions.remove([laterId]);
    await submissions.put([continued(thread, later)]);
    return { submissions: [thread, later] };
  });
  return done?.result;
}

/** Leaves alone any row that has been decided or sent again since it was seen. Answers with the rows as they now are. */
export async function decideAll(seen: readonly Submitted[], decision: Decision | undefined) {
  const time = Math.floor(Date.now() / 1000);
  const before = byId(seen);
  const done = await write(async ({ submissions }) => {
    const { records } = await submissions.contents([...before.keys()]);
    const decided = records.flatMap((row) => {
      const was = before.get(row.id);
      const isAsSeen =
        row.kind === 'spell' && row.decision === was?.decision && row.earlier?.length === was?.earlier?.length;
      return isAsSeen ? [{ ...row, decision, time, sent: undefined }] : [];
    });
    await submissions.put(decided);
    return decided;
  });
  return done?.result;
}

/** Leaves alone any row whose verdict has changed since it was copied. */
export function markSent(seen: readonly Submitted[]) {
  const copied = byId(seen);
  return write(async ({ submissions }) => {
    const { records } = await submissions.contents([...copied.keys()]);
    await submissions.put(
      records.flatMap((row) =>
        row.kind === 'spell' && row.time === copied.get(row.id)?.time ? { ...row, sent: true } : [],
      ),
    );
  });
}

export const removeFromQueue = (ids: readonly string[]) => remove('submissions', ids);

type Judging = Partial<Pick<Submitted, 'decision' | 'comment' | 'extraLevels' | 'counter' | 'caster' | 'player'>>;

/** Answers whether it was stored. `seen` is as for `update`. */
export function judgeSubmission(id: string, change: Judging, seen?: Judging): Promise<boolean> {
  const time = Math.floor(Date.now() / 1000);
  return update<'submissions', Submitted>('submissions', id, () => ({ ...change, time, sent: undefined }), seen);
}

import type { QueueEntry, Submitted } from '../formats/schema/records';
import { write } from './storage/database';

export const addToQueue = (entries: readonly (QueueEntry & { id?: string })[]) =>
  write(['queue'], ({ queue }) => entries.map((entry) => queue.put(entry)));

export const removeFromQueue = (ids: string[]) => write(['queue'], ({ queue }) => queue.remove(ids));

/** Answers false if the submission has left the queue, and null if it could not be stored. */
export const judgeSubmission = async (id: string, change: Partial<Submitted>) =>
  (
    await write(['queue'], ({ queue }) => {
      queue.update(id, { ...change, time: Math.floor(Date.now() / 1000) });
      return queue.raw.has(id);
    })
  )?.result ?? null;

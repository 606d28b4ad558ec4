import { useRoute } from '../../state/tab/route';

/** Whether the address names this part of the guide. Case is ignored, because people type `r3` for `R3`. */
export const useIsCurrent = (topic: string): boolean => useRoute()[1]?.toLowerCase() === topic.toLowerCase();

export const passageId = (topic: string) => `rules-${topic}`;

export function reveal(topic: string): void {
  const passage = document.getElementById(passageId(topic));
  passage?.scrollIntoView();
  passage?.focus({ preventScroll: true });
}

/** Marks the history entry that the guide was last scrolled for. */
let lastArrival: number | undefined;

/** Reveals a passage, unless the reader is coming back to where she left off reading it. */
export function arriveAt(topic: string): void {
  if (lastArrival && history.state?.arrival === lastArrival) return;
  lastArrival = performance.timeOrigin + performance.now();
  history.replaceState({ ...history.state, arrival: lastArrival }, '');
  reveal(topic);
}

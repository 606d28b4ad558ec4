import { useRoute } from '../../state/tab/route';

/** Whether the address names this part of the guide. Case is ignored, because people type `r3` for `R3`. */
export const useIsCurrent = (topic: string): boolean => useRoute()[1]?.toLowerCase() === topic.toLowerCase();

export const passageId = (topic: string) => `rules-${topic}`;

export function reveal(topic: string): void {
  const passage = document.getElementById(passageId(topic));
  passage?.scrollIntoView();
  passage?.focus({ preventScroll: true });
}

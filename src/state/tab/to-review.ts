import { goTo } from './route';

let handed: string | undefined;

/** Opens Review, which reads the text as if it had been pasted there. */
export function handToReview(text: string): void {
  handed = text;
  goTo('review');
}

/** Answers with the text once. */
export function takeHandedText(): string | undefined {
  const text = handed;
  handed = undefined;
  return text;
}

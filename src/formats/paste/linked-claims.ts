import type { Claim } from '../../rules/review/claims';
import type { FoundLink } from '../links/find-links';
import type { ClaimReader } from '../typed/line/claims';
import { evenSpacing } from '../typed/line/markup';

/** The texts before, between and after the links of a line. */
export function textsAround(line: string, links: readonly FoundLink[]): string[] {
  return [0, ...links.map(({ end }) => end)].map((start, i) => line.slice(start, links[i]?.start));
}

/** The claims for each link: those after it or, in a line that puts its claims first, those before it. */
export function claimsBeside(around: readonly string[], reader: ClaimReader): Claim[][] {
  const [leading = [], ...rest] = around.map((text) => reader.within(evenSpacing(text)));
  if (leading.length > 0 && rest.at(-1)?.length === 0) return [leading, ...rest.slice(0, -1)];
  return rest.map((claims, i) => (i === 0 ? [...leading, ...claims] : claims));
}

import type { KeyboardEvent } from 'react';
import { SEARCH_ID } from '../view';

/** Arrow keys lead from the search box down the chips, and right to a chip's info button. */
export function moveBetweenChips(event: KeyboardEvent<HTMLElement>) {
  const chips = [...event.currentTarget.querySelectorAll<HTMLElement>('.chip')];
  const at = chips.findIndex((chip) => chip.parentElement?.contains(event.target as Node));
  if (at < 0) return;
  const destinations: Record<string, Element | null | undefined> = {
    ArrowDown: chips[at + 1],
    ArrowUp: chips[at - 1] ?? document.getElementById(SEARCH_ID),
    ArrowRight: chips[at]?.nextElementSibling,
    ArrowLeft: chips[at],
    Home: chips[0],
    End: chips.at(-1),
  };
  const next = destinations[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}

import type { KeyboardEvent } from 'react';
import { SEARCH_ID } from '../view';

/** Of the chips in the order of travel, the one in the next row that starts nearest to where `from` does. */
function inNextRow(from: HTMLElement, chips: HTMLElement[]) {
  const start = from.getBoundingClientRect();
  const next = chips.find((chip) => chip.getBoundingClientRect().top !== start.top);
  // Only its own group is measured: the browser would have to lay out those that are off the screen.
  const row = chips.filter((chip) => chip.parentElement === next?.parentElement && chip.offsetTop === next.offsetTop);
  const distance = (chip: HTMLElement) => Math.abs(chip.getBoundingClientRect().left - start.left);
  return row.sort((a, b) => distance(a) - distance(b))[0];
}

/** Arrow keys lead from the search box down the chips, and across the grid of target words. */
export function moveBetweenChips(event: KeyboardEvent<HTMLElement>) {
  const chips = [...event.currentTarget.querySelectorAll<HTMLElement>('.chip')];
  const from = event.target as HTMLElement;
  const at = chips.indexOf(from);
  if (at < 0) return;
  const destinations: Record<string, () => HTMLElement | null | undefined> = {
    ArrowDown: () => inNextRow(from, chips.slice(at)),
    ArrowUp: () => inNextRow(from, chips.slice(0, at).reverse()) ?? document.getElementById(SEARCH_ID),
    ArrowRight: () => chips[at + 1],
    ArrowLeft: () => chips[at - 1],
    Home: () => chips[0],
    End: () => chips.at(-1),
  };
  const next = destinations[event.key]?.();
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** For when the focused control has gone: the keyboard goes on from the spell or the screen, not from the top of the page. */
export function focusScreen(): void {
  const places = [...document.querySelectorAll<HTMLElement>('main, section[data-bench]')];
  places.findLast((place) => place.getClientRects().length > 0)?.focus({ preventScroll: true });
}

const SCROLL_KEYS = ['ArrowDown', 'ArrowUp', 'PageDown', 'PageUp', 'Home', 'End', ' '];

const scrolls = (element: HTMLElement) =>
  element.scrollHeight > element.clientHeight && getComputedStyle(element).overflowY === 'auto';

/**
 * Browsers scroll what has the focus, and here the page itself never scrolls. So a key that is pressed with the
 * focus nowhere, or in the header, first moves it to the screen, or to its pane marked `data-scrolls`.
 */
export function aimScrollKey({ key, target }: KeyboardEvent): void {
  if (!SCROLL_KEYS.includes(key) || !(target instanceof Element)) return;
  const adrift =
    target.matches('body, main, .shell > header a') || (key !== ' ' && target.matches('.shell > header *'));
  if (!adrift || document.querySelector('dialog[open]')) return;
  [...document.querySelectorAll<HTMLElement>('main, [data-scrolls]')].find(scrolls)?.focus({ preventScroll: true });
}

import type { WordKind, WordRef } from '../../rules/notes';

/*
 * One pointer listener serves every chip, and a drag changes only attributes and a transform, so nothing is rendered
 * again until the drop. The page takes part through attributes: `data-drag` on a word (with `data-at` once it is
 * placed), `data-bench` on what takes words, and `data-slot` on the place for a kind of word.
 */

export interface Drop {
  word: WordRef;
  /** Null for a word from the palette. */
  from: number | null;
  /** The word that it now stands before, counted as the slot was; null when it was let go outside the spell. */
  to: number | null;
}

const MOUSE_SLOP = 5;
const TOUCH_SLOP = 10;
const TOUCH_HOLD_MS = 200;

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];

function overlay(className: string, text = ''): HTMLElement {
  return document.body.appendChild(
    Object.assign(document.createElement('div'), { className, textContent: text, ariaHidden: 'true' }),
  );
}

function lift(source: HTMLElement, wordKind: WordKind) {
  const kind = source.closest<HTMLElement>('[data-slot]')?.dataset.slot ?? wordKind;
  const shield = overlay('drag-shield');
  const ghost = overlay('drag-ghost', source.querySelector('[data-name]')?.textContent ?? '');
  const benches = all('[data-bench]');
  const slots = all(`[data-slot="${kind}"], [data-slot="any"]`);
  const placed =
    kind === 'target' || kind === 'base'
      ? []
      : all(`[data-slot="${kind}"] [data-placed]`).filter((word) => word.offsetParent);
  const marks = { takes: slots, lifted: [source], over: benches, insert: placed };
  for (const slot of slots) slot.dataset.takes = '';
  source.dataset.lifted = '';

  return {
    /** Follows the pointer, and answers with the place that the word would take. */
    moveTo(x: number, y: number): number | null {
      const bench = benches.find((bench) => {
        const { left, right, top, bottom } = bench.getBoundingClientRect();
        return x > left && x < right && y > top && y < bottom;
      });
      const above = placed.filter((word) => word.getBoundingClientRect().top + word.offsetHeight / 2 < y).length;
      ghost.style.transform = `translate(${x}px, ${y}px)`;
      ghost.toggleAttribute('data-removing', !bench && 'at' in source.dataset);
      for (const other of benches) other.toggleAttribute('data-over', other === bench);
      placed.forEach((word, i) => {
        const side = i === above ? 'before' : above === placed.length && i === above - 1 ? 'after' : '';
        if (word.dataset.insert !== (bench ? side : '')) word.dataset.insert = bench ? side : '';
      });
      return bench ? (placed.length ? above : Infinity) : null;
    },
    putDown() {
      shield.remove();
      ghost.remove();
      for (const [mark, elements] of Object.entries(marks))
        for (const element of elements) delete element.dataset[mark];
    },
  };
}

/** Lets the words inside `root` be dragged by mouse, pen or a held finger. Returns the function that ends this. */
export function enableDragging(root: HTMLElement, onDrop: (drop: Drop) => void): () => void {
  const enabled = new AbortController();
  let drag: ReturnType<typeof lift> | null = null;

  // A browser heeds only a listener that was there when the touch began.
  const holdStill = (event: Event) => drag && event.cancelable && event.preventDefault();
  for (const type of ['touchmove', 'contextmenu'])
    root.addEventListener(type, holdStill, { passive: false, signal: enabled.signal });

  function onPress(press: PointerEvent) {
    const source = (press.target as Element).closest<HTMLElement>('[data-drag]');
    if (!source || press.button !== 0 || !press.isPrimary) return;
    const {
      drag: kind,
      word,
      id = word,
      at,
    } = source.dataset as { drag: WordKind; word: string; id?: string; at?: string };
    const byFinger = press.pointerType !== 'mouse';
    const gesture = new AbortController();
    const options = { signal: AbortSignal.any([gesture.signal, enabled.signal]) };
    const start = () => {
      drag = lift(source, kind);
      drag.moveTo(press.clientX, press.clientY);
    };
    const hold = byFinger ? setTimeout(start, TOUCH_HOLD_MS) : undefined;
    options.signal.addEventListener('abort', () => {
      clearTimeout(hold);
      drag?.putDown();
      drag = null;
    });
    const moved = ({ clientX, clientY }: PointerEvent) =>
      Math.hypot(clientX - press.clientX, clientY - press.clientY) > (byFinger ? TOUCH_SLOP : MOUSE_SLOP);

    addEventListener(
      'pointermove',
      (move) => {
        if (!drag && moved(move)) byFinger ? gesture.abort() : start();
        drag?.moveTo(move.clientX, move.clientY);
      },
      options,
    );
    addEventListener(
      'pointerup',
      (release) => {
        // A finger that was held but not moved is a slow tap, and its click follows.
        const to = drag && moved(release) ? drag.moveTo(release.clientX, release.clientY) : undefined;
        gesture.abort();
        if (to !== undefined) onDrop({ word: { kind, id }, from: at === undefined ? null : Number(at), to });
      },
      options,
    );
    addEventListener('pointercancel', () => gesture.abort(), options);
    addEventListener('keydown', ({ key }) => key === 'Escape' && gesture.abort(), options);
  }

  root.addEventListener('pointerdown', onPress, { signal: enabled.signal });
  return () => enabled.abort();
}

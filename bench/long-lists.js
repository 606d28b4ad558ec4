// What the measurements of long lists share.
const TARGETS = ['cone', 'line', 'burst', 'selected', 'greater-cone'];
const WORDS = ['fire-blast', 'ice-blast', 'lightning-blast', 'burning-flash', 'frost-fingers', 'shock-arc', 'wrack'];

export const designAt = (i, size) => ({
  name: `Spell ${(i * 7919) % size}`,
  target: TARGETS[i % 5],
  effects: [{ word: WORDS[i % 7] }, { word: WORDS[(i + 1 + (i % 3)) % 7] }],
  metamagic: i % 4 ? [] : [{ feat: 'empower' }],
});

/** Runs in the page, from its start. A key is answered when the event `answer` has been painted. */
export function watch(answer) {
  const painted = () =>
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
  window.opened = (async () => {
    while (!document.querySelector('[data-open]')?.checkVisibility({ visibilityProperty: true })) await painted();
    return painted();
  })();
  addEventListener(
    'keydown',
    ({ timeStamp }) => {
      window.answered = new Promise((resolve) => addEventListener(answer, resolve, { once: true }))
        .then(painted)
        .then((end) => end - timeStamp);
    },
    true,
  );
}

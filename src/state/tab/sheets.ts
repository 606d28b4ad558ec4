/*
 * While any dialog is open, one extra entry tops the history, so that Back closes the dialog and stays on the screen.
 * Opening and closing only ask for the history to be settled afterwards, since one dialog often gives way to another.
 */

const closers: (() => void)[] = [];
/** While the extra entry is being left, this holds any address that was asked for meanwhile. */
let leaving: { next?: string } | null = null;

const onExtraEntry = () => history.state?.sheet === true;

function settle(): void {
  if (leaving) return;
  if (closers.length > 0 && !onExtraEntry()) history.pushState({ sheet: true }, '');
  else if (closers.length === 0 && onExtraEntry()) {
    leaving = {};
    history.back();
  }
}

const settleSoon = () => void setTimeout(settle);

/** Has Back call `close` until the answer is called. */
export function holdBack(close: () => void): () => void {
  closers.push(close);
  settleSoon();
  return () => {
    closers.splice(closers.indexOf(close), 1);
    settleSoon();
  };
}

/** Goes to a fragment, in the extra entry's place if there is one. */
export function navigate(fragment: string): void {
  if (leaving) leaving.next = fragment;
  else if (!onExtraEntry()) location.hash = fragment;
  else if (fragment !== (location.hash || '#/')) location.replace(fragment);
}

export function followHistory(): void {
  let address = location.hash;
  addEventListener('popstate', () => {
    const [left, stayed] = [leaving, address === location.hash];
    leaving = null;
    address = location.hash;
    if (left?.next) navigate(left.next);
    else if (!left && stayed && !onExtraEntry()) closers.at(-1)?.();
    settleSoon();
  });
  // A link inside a dialog must not leave the extra entry behind it.
  addEventListener('click', (event) => {
    const fragment = (event.target as Element).closest('a[href^="#/"]')?.getAttribute('href');
    if (!fragment || event.ctrlKey || event.metaKey || event.shiftKey || !(leaving || onExtraEntry())) return;
    event.preventDefault();
    navigate(fragment);
  });
  settleSoon();
}

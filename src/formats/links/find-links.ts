export interface FoundLink {
  /** The clean fragment, `#/<kind>/<version>/<payload>`, as far as it goes. */
  fragment: string;
  /** Where the whole address stands in the text. */
  start: number;
  end: number;
}

// A kind is one letter, which tells a link from a route such as `#/rules`. The rest is optional, so that a cut link is
// found and then refused. Redirectors percent-encode the fragment, and trackers append a query to it.
const FRAGMENT =
  /((?:#|%23)(?:\/|%2f)[a-z](?![a-z\d])(?:(?:\/|%2f)\d*(?:(?:\/|%2f)[a-z\d]*)?)?)(?:[?&][\w.-]+=[\w.%+=&-]*)?/gi;
const ADDRESS_CHARACTER = /[\w%&+./:=?@~-]/;
const SCHEME = /(?:https?|file):\/\//i;

/** What stands between the two copies of an address in `[address](address)` and `[url=address]address[/url]`. */
const LABEL_GAP = /^[.…"]*\]\(?$/;

/** The links of any kind in a text, in order, whatever sentences or markup surround them. */
export function findLinks(text: string): FoundLink[] {
  const links: FoundLink[] = [];
  for (const { 0: whole, 1: written = '', index } of text.matchAll(FRAGMENT)) {
    const previous = links.at(-1);
    const start = addressStart(text, previous?.end ?? 0, index);
    const link = { fragment: decodeURIComponent(written), start, end: index + whole.length };
    if (previous && LABEL_GAP.test(text.slice(previous.end, start))) {
      // A forum may shorten the copy that it shows.
      const [shorter, longer] = link.fragment < previous.fragment ? [link, previous] : [previous, link];
      if (longer.fragment.startsWith(shorter.fragment)) {
        links[links.length - 1] = { fragment: longer.fragment, start: previous.start, end: link.end };
        continue;
      }
    }
    links.push(link);
  }
  return links;
}

function addressStart(text: string, earliest: number, fragmentStart: number): number {
  let start = fragmentStart;
  while (start > earliest && ADDRESS_CHARACTER.test(text.charAt(start - 1))) start--;
  return start + Math.max(0, text.slice(start, fragmentStart).search(SCHEME));
}

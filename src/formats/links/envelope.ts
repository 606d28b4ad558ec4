import { type Reading, refused } from '../reading';
import { encoded, type Format, readVersioned } from '../schema/versioned';
import { findLinks } from './find-links';
import { DAMAGED_LINK, pack, unpack } from './payload';

/** One kind of thing that travels as `#/<letter>/<version>/<payload>`. */
export interface LinkKind<T> {
  letter: string;
  format: Format<T>;
  /** The value without the fields that the format's schema fills in again. */
  shorten(value: T): object;
  /** An earlier version that holds all of this value, so that older copies of the app can still open it. */
  oldestVersion?(value: T): number;
}

export function writeLink<T>(kind: LinkKind<T>, value: T, baseUrl: string): string {
  const [page] = baseUrl.split('#');
  return `${page}#/${kind.letter}/${kind.oldestVersion?.(value) ?? kind.format.version}/${pack(kind.shorten(encoded(kind.format.schema, value)))}`;
}

/** Reads the first link in a text, an address or a bare fragment. */
export function readLink<T>(kind: LinkKind<T>, text: string): Reading<T> {
  const [, letter, digits, payload] = findLinks(text)[0]?.fragment.split('/') ?? [];
  if (!digits || !payload) return DAMAGED_LINK;
  if (letter !== kind.letter) return refused({ code: 'other-link' });
  const version = Number(digits);
  // Checked before unpacking, since a later version may pack its payload differently.
  if (version > kind.format.version) return refused({ code: 'too-new', source: 'link' });

  const data = unpack(payload);
  if (!data.ok) return data;
  if (typeof data.value !== 'object') return DAMAGED_LINK;
  const reading = readVersioned(kind.format, { ...data.value, version });
  if (reading.ok) return reading;
  return reading.failure.code === 'too-new' ? refused({ code: 'too-new', source: 'link' }) : DAMAGED_LINK;
}

/** Whether a link that we wrote is within the limits that its reader holds it to. */
export const fitsInLink = (link: string): boolean => unpack(link.slice(link.lastIndexOf('/') + 1)).ok;

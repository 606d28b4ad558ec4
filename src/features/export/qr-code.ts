import { generate } from 'lean-qr';
import { fitsInLink } from '../../formats/links/envelope';

/** A longer link needs more than 105 squares a side, and on a phone each would be under three pixels wide. */
const QR_BYTES = 1000;

/** The first of the links that a phone can scan. Its image has 8 pixels a square, and `squares` counts its margin. */
export function qrCodeOf(links: readonly string[]) {
  const link = links.find((link) => new TextEncoder().encode(link).length <= QR_BYTES && fitsInLink(link));
  if (!link) return null;
  const code = generate(link);
  const image = code.toDataURL({ scale: 8, on: [0, 0, 0, 255], off: [255, 255, 255, 255] });
  return { link, image, squares: code.size + 8 };
}

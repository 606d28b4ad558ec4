import type { WordKind } from '../rules/notes';
import type { School } from '../rules/vocabulary';

/** A word's number, in the shape of its kind and the hue of its school. */
export function Glyph({ kind, school, text }: { kind: WordKind; school?: School; text: string }) {
  return (
    <span className="glyph" data-kind={kind} data-school={school}>
      {text}
    </span>
  );
}

import type { WordKind } from '../rules/notes';
import type { School } from '../rules/vocabulary';
import type { Aim } from '../rules/words/targets';

export interface GlyphLook {
  text: string;
  school?: School;
  /** Drawn when there is no text. */
  aim?: Aim['kind'];
}

/** A word's number, in the shape of its kind and the hue of its school. */
export function Glyph({ kind, look: { text, school, aim } }: { kind: WordKind; look: GlyphLook }) {
  return (
    <span className="glyph" data-kind={kind} data-school={school} data-aim={text ? undefined : aim}>
      {text}
    </span>
  );
}

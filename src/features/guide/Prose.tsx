import type { Entry } from '../../i18n/en/guide/entry';
import { useNames } from '../../state/language';

const BODY = 'font-serif text-[1.0625rem] leading-relaxed';

/** Paragraphs of running text. */
export function Prose({ paragraphs }: { paragraphs: readonly (string | Entry)[] }) {
  const { space } = useNames();
  return paragraphs.map((paragraph) =>
    typeof paragraph === 'string' ? (
      <p key={paragraph} className={BODY}>
        {paragraph}
      </p>
    ) : (
      <p key={paragraph.head} className={BODY}>
        <b className="font-semibold">{paragraph.head}</b>
        {space + paragraph.text}
      </p>
    ),
  );
}

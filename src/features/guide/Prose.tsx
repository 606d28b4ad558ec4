import type { Entry } from '../../i18n/en/guide/entry';
import { useNames } from '../../state/language';
import { Passage } from './Passage';

/** Paragraphs of running text. */
export function Prose({ paragraphs }: { paragraphs: readonly (string | Partial<Entry>)[] }) {
  const { space } = useNames();
  return paragraphs.map((paragraph) => {
    const { id, head, text }: Partial<Entry> = typeof paragraph === 'string' ? { text: paragraph } : paragraph;
    const body = (
      <p key={text} className="font-serif text-[1.0625rem] leading-relaxed">
        {head && <b className="font-semibold">{head + space}</b>}
        {text}
      </p>
    );
    return id ? (
      <Passage key={id} topic={id}>
        {body}
      </Passage>
    ) : (
      body
    );
  });
}

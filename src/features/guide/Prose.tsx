import type { Entry } from '../../i18n/en/guide/entry';
import type { OpenRuling } from '../../rules/rulesets/reading-ids';
import { useNames } from '../../state/language';
import { Passage } from './Passage';
import { TableReading } from './TableReading';

/** The paragraphs that another reading overrules, by address. */
const OPEN_PASSAGES: Record<string, OpenRuling> = {
  limits: 'R2',
  'which-save': 'R5',
  immediate: 'R7',
  'base-reach': 'R11',
  'shortest-duration': 'O1',
  'lasting-ward': 'O1',
};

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
        {OPEN_PASSAGES[id] && <TableReading ruling={OPEN_PASSAGES[id]} />}
      </Passage>
    ) : (
      body
    );
  });
}

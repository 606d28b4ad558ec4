import { useMemo, useState } from 'react';
import { castingText } from '../../i18n/en/casting';
import { libraryText } from '../../i18n/en/library';
import { titleOf } from '../../present/titles';
import { analyze } from '../../rules/analysis/analyze';
import type { Cast } from '../../rules/casting/cast';
import { castOf } from '../../rules/casting/cast';
import { contenderOf, counterOf } from '../../rules/casting/counterspell';
import { chargeOn } from '../../rules/review/verdict';
import { useBooks } from '../../state/books';
import { useJudging } from '../../state/judging';
import { useLanguage, useText } from '../../state/language';
import { useStored } from '../../state/storage/database';
import { Select } from '../../ui/kit/Select';
import { CounterVerdict } from './CounterVerdict';

const MOST_LISTED = 30;

/** The spells of one of the reader's books that can counter the spell, surest first. */
export function BookCounters({ cast }: { cast: Cast }) {
  const language = useLanguage();
  const t = useText(castingText).counter;
  const { unnamed } = useText(libraryText);
  const { books, open } = useBooks();
  const stored = useStored('spells');
  const context = useJudging(true);
  const [chosen, setChosen] = useState(open?.id);
  const book = books.find(({ id }) => id === chosen) ?? open;
  const counters = useMemo(
    () =>
      stored
        .flatMap((saved) => {
          if (saved.book !== book?.id) return [];
          const analysis = analyze(saved.design, book.caster, {
            ...context,
            extraLevels: chargeOn(saved),
            onlyShown: true,
          });
          const own = analysis.legal && castOf(analysis);
          const counter = own && counterOf(cast, contenderOf(own));
          return counter && counter.outcome !== 'never' ? [{ saved, counter, level: own.spellLevel }] : [];
        })
        .sort((a, b) => (b.counter.check?.chance ?? 2) - (a.counter.check?.chance ?? 2) || a.level - b.level),
    [stored, book, context, cast],
  );
  if (!book) return <p className="text-muted">{t.noBook}</p>;
  return (
    <div className="grid grid-cols-1 gap-1.5">
      {books.length > 1 && (
        <Select
          label={t.book}
          value={book.id}
          options={books.map(({ id, name }) => [id, name || unnamed])}
          onChange={setChosen}
        />
      )}
      {counters.slice(0, MOST_LISTED).map(({ saved, counter }) => (
        <CounterVerdict key={saved.id} counter={counter} title={titleOf(saved.design, language)} />
      ))}
      {counters.length > MOST_LISTED && <p className="text-muted">{t.more(counters.length - MOST_LISTED)}</p>}
      {counters.length === 0 && <p className="text-muted">{t.noneInBook}</p>}
    </div>
  );
}

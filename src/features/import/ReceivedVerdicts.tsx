import { BookOpen } from 'lucide-react';
import { useEffect, useState } from 'react';
import { readLink } from '../../formats/links/envelope';
import { VERDICT_LINK } from '../../formats/links/verdict-link';
import { reviewText } from '../../i18n/en/review';
import { characterTitle } from '../../present/character';
import { titleOf } from '../../present/titles';
import { useLanguage, useNames, useText } from '../../state/language';
import { receiveVerdicts } from '../../state/records/verdicts';
import { useLinked } from '../../state/tab/route';
import { BadLink } from '../../ui/spell/BadLink';
import { VerdictNote } from '../../ui/spell/VerdictNote';

const readVerdicts = (fragment: string) => readLink(VERDICT_LINK, fragment);

/** The page that a verdict link opens. It files the verdicts at once. */
export default function ReceivedVerdicts() {
  const language = useLanguage();
  const t = useText(reviewText);
  const n = useNames();
  const reading = useLinked(readVerdicts);
  const [filed, setFiled] = useState<Awaited<ReturnType<typeof receiveVerdicts>>>(null);
  useEffect(() => {
    if (reading.ok) receiveVerdicts(reading.value.verdicts).then(setFiled);
  }, [reading]);
  if (!reading.ok) return <BadLink failure={reading.failure} />;

  const verdicts = reading.value.verdicts.map((verdict, place) => ({ verdict, place, on: filed?.result.get(verdict) }));
  return (
    <div className="page grid max-w-2xl grid-cols-1 gap-4">
      <div>
        <h1 className="page-title">{t.received}</h1>
        <p className="text-muted">{t.noSignature}</p>
      </div>
      {verdicts.map(({ verdict, place, on }) => (
        <section key={place} className="sheet grid grid-cols-1 gap-2 p-4">
          <h2 className="font-serif text-xl leading-tight font-semibold">{titleOf(verdict.design, language)}</h2>
          <VerdictNote verdict={verdict} design={on?.[0]?.design} />
          {filed && (
            <p className="text-sm text-muted">
              {on?.every(({ superseded }) => superseded)
                ? t.superseded
                : on
                  ? t.placedIn(n.and([...new Set(on.map(({ owner }) => characterTitle(owner, language)))]))
                  : t.keptApart}
            </p>
          )}
        </section>
      ))}
      <a className="btn btn-primary justify-self-start" href="#/spellbook">
        <BookOpen />
        {t.toBook}
      </a>
    </div>
  );
}

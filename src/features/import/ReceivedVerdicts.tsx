import { BookOpen } from 'lucide-react';
import { use, useEffect, useState } from 'react';
import { readLink } from '../../formats/links/envelope';
import { VERDICT_LINK } from '../../formats/links/verdict-link';
import { reviewText } from '../../i18n/en/review';
import { characterTitle } from '../../present/character';
import { titleOf } from '../../present/titles';
import type { Verdict } from '../../rules/review/verdict';
import { bears, hasLaterVerdict } from '../../rules/review/verdict';
import { useLanguage, useText } from '../../state/language';
import { isNamedIn, receiveVerdicts } from '../../state/records/verdicts';
import { useTable } from '../../state/storage/mirror';
import { chooseCharacter, useCharacters } from '../../state/tab/character';
import { useKept } from '../../state/tab/kept';
import { goTo, ShownFragment, useLinked } from '../../state/tab/route';
import { BadLink } from '../../ui/spell/BadLink';
import { VerdictNote } from '../../ui/spell/VerdictNote';
import { VerdictOffer } from '../../ui/spell/VerdictOffer';

const readVerdicts = (fragment: string) => readLink(VERDICT_LINK, fragment);

function Received({ verdict }: { verdict: Verdict }) {
  const language = useLanguage();
  const t = useText(reviewText);
  const characters = useCharacters();
  const spells = useTable('spells');
  const named = spells.find((spell) => isNamedIn(verdict, spell));
  const bearer = (named ? [named] : spells).find((spell) => bears(spell, verdict));
  const owner = characters.find(({ id }) => id === bearer?.character);
  return (
    <section className="sheet grid grid-cols-1 gap-2 p-4">
      <h2 className="font-serif text-xl leading-tight font-semibold">
        {titleOf((bearer ?? verdict).design, language)}
      </h2>
      <VerdictNote verdict={bearer?.verdict ?? verdict} spell={bearer} />
      {owner ? (
        <p className="text-sm text-muted">{t.placedIn(characterTitle(owner, language))}</p>
      ) : named && hasLaterVerdict(named, verdict) ? (
        <p className="text-sm text-muted">{t.superseded}</p>
      ) : (
        <VerdictOffer verdict={verdict} />
      )}
    </section>
  );
}

/** The page that a verdict link opens. It files at once the verdicts that name their spell. */
export default function ReceivedVerdicts() {
  const t = useText(reviewText);
  const reading = useLinked(readVerdicts);
  const spells = useTable('spells');
  // Kept, so that going back to this page does not bring back a verdict that he removed.
  const [filed, setFiled] = useKept(`${use(ShownFragment)} filed`, false);
  const [tried, setTried] = useState<unknown>();

  useEffect(() => {
    if (reading.ok && !filed)
      receiveVerdicts(reading.value.verdicts).then((done) => (done ? setFiled(true) : setTried(reading)));
  }, [reading, filed, setFiled]);

  if (!reading.ok) return <BadLink failure={reading.failure} />;
  const sent = reading.value;
  const verdicts = filed || tried === reading ? sent.verdicts.map((verdict, place) => ({ verdict, place })) : [];

  function openBook() {
    const bearer = spells.find((spell) => sent.verdicts.some((verdict) => bears(spell, verdict)));
    if (bearer) chooseCharacter(bearer.character);
    goTo('spellbook');
  }

  return (
    <div className="page grid max-w-2xl grid-cols-1 gap-4">
      <div>
        <h1 className="page-title">{t.received}</h1>
        <p className="text-muted">{t.noSignature}</p>
      </div>
      <button type="button" className="btn btn-primary justify-self-start" onClick={openBook}>
        <BookOpen />
        {t.toBook}
      </button>
      {verdicts.map(({ verdict, place }) => (
        <Received key={place} verdict={verdict} />
      ))}
    </div>
  );
}

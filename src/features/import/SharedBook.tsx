import { BookmarkPlus, Gavel } from 'lucide-react';
import { use, useState } from 'react';
import { incomingOf } from '../../formats/files/import';
import { readBookLink } from '../../formats/links/book-link';
import { read } from '../../formats/reading';
import { libraryText } from '../../i18n/en/library';
import { verdictText } from '../../i18n/en/verdicts';
import { casterChoiceLine } from '../../present/character';
import { titleOf } from '../../present/titles';
import { analyze } from '../../rules/analysis/analyze';
import { NOBODY } from '../../rules/viewpoint';
import { useLanguage, useText } from '../../state/language';
import { needsSpellLists } from '../../state/spell-lists';
import { useKept } from '../../state/tab/kept';
import { goTo, ShownFragment, useLinked } from '../../state/tab/route';
import { handToReview } from '../../state/tab/to-review';
import { useLinkViewpoint } from '../../state/viewpoint';
import { Callout } from '../../ui/kit/Callout';
import { Dialog } from '../../ui/kit/Dialog';
import { Later } from '../../ui/kit/Later';
import { ListScreen } from '../../ui/kit/ListScreen';
import { RowButton } from '../../ui/kit/RowButton';
import { BadLink } from '../../ui/spell/BadLink';
import { LevelSeal } from '../../ui/spell/LevelSeal';
import { SpellView } from '../../ui/spell/SpellView';
import { ImportPreview } from './ImportPreview';

const readLinkedBook = (fragment: string) => {
  const book = readBookLink(fragment);
  return book.ok ? read(incomingOf({ books: [book.value] })) : book;
};

const FIRST_ROW = { index: 0, opened: false };

/** The page that a link with several spells opens. Nothing is stored until the reader asks. */
export default function SharedBook() {
  const language = useLanguage();
  const t = useText(libraryText);
  const { reviewThese } = useText(verdictText);
  const reading = useLinked(readLinkedBook);
  const { name = '', caster = NOBODY, spells = [] } = (reading.ok && reading.value.books[0]) || {};
  const viewpoint = useLinkViewpoint(
    caster,
    spells.some(({ design }) => needsSpellLists(design)),
    reading.ok ? reading.value.readings : undefined,
  );
  const fragment = use(ShownFragment);
  const [adding, setAdding] = useState(false);
  const [chosen, setChosen] = useKept(`${fragment} row`, FIRST_ROW);
  if (!reading.ok) return <BadLink failure={reading.failure} />;

  const items = spells.map(({ design }, index) => ({ id: `${index}`, design }));
  const design = items[chosen.index]?.design;
  const { leftOut } = reading.value;
  return (
    <ListScreen
      name={fragment}
      head={
        <>
          <div>
            <h1 className="page-title">{name || t.unnamed}</h1>
            <p className="text-muted">
              {casterChoiceLine(caster, language)} · {t.spells(spells.length)}
            </p>
          </div>
          {leftOut.length > 0 && <Callout tone="warn">{t.leftOut(leftOut.length)}</Callout>}
          <div className="flex flex-wrap gap-2">
            <button type="button" className="btn btn-primary" onClick={() => setAdding(true)}>
              <BookmarkPlus />
              {t.addToBooks}
            </button>
            <button type="button" className="btn" onClick={() => handToReview(`#/${fragment}`)}>
              <Gavel />
              {reviewThese}
            </button>
          </div>
          <Later>
            {adding && (
              <Dialog title={t.import} onClose={() => setAdding(false)} width="36rem">
                <ImportPreview incoming={reading.value} onDone={() => goTo('spellbook')} />
              </Dialog>
            )}
          </Later>
        </>
      }
      items={items}
      current={chosen.index}
      onCurrent={(index) => setChosen({ index, opened: false })}
      opened={chosen.opened}
      onClose={() => setChosen({ ...chosen, opened: false })}
      detail={design ? { title: t.spell, content: <SpellView analysis={analyze(design, viewpoint)} /> } : null}
    >
      {({ design }, index) => (
        <div className="list-row">
          <RowButton current={index === chosen.index} onClick={() => setChosen({ index, opened: true })}>
            <LevelSeal analysis={analyze(design, viewpoint)} />
            <span className="list-title min-w-0">{titleOf(design, language)}</span>
          </RowButton>
        </div>
      )}
    </ListScreen>
  );
}

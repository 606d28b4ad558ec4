import { useMemo, useState } from 'react';
import type { Incoming } from '../../../formats/files/import';
import { withoutDuplicates } from '../../../formats/files/import';
import { INPUT_LIMITS } from '../../../formats/limits';
import { libraryText } from '../../../i18n/en/library';
import { reviewText } from '../../../i18n/en/review';
import { failureMessage } from '../../../present/reading';
import { titleOf } from '../../../present/titles';
import { addImport } from '../../../state/backup';
import { useBooks } from '../../../state/books';
import { useLanguage, useNames, useText } from '../../../state/language';
import { useStored } from '../../../state/storage/database';
import { showToast } from '../../../state/toast';
import { Callout } from '../../../ui/kit/Callout';
import { Select } from '../../../ui/kit/Select';

const MOST_LISTED = 50;

function ShortList<Item>({ items, textOf }: { items: Item[]; textOf(item: Item): string }) {
  const t = useText(libraryText);
  const listed = items.slice(0, MOST_LISTED).map((item, place) => ({ place, text: textOf(item) }));
  return (
    <ul className="list-disc pl-5 text-[0.9375rem] marker:text-edge">
      {listed.map(({ place, text }) => (
        <li key={place}>{text}</li>
      ))}
      {items.length > MOST_LISTED && <li className="text-muted">{t.andMore(items.length - MOST_LISTED)}</li>}
    </ul>
  );
}

/** Shows what an import would add, and where, before anything is stored. */
export function ImportPreview({
  incoming: { books: incoming, extras, leftOut },
  onDone,
}: {
  incoming: Incoming;
  onDone(): void;
}) {
  const language = useLanguage();
  const t = useText(libraryText);
  const review = useText(reviewText);
  const n = useNames();
  const { books, open } = useBooks();
  const stored = useStored('spells');
  const [busy, setBusy] = useState(false);
  const [targets, setTargets] = useState(() =>
    incoming.map(({ name, caster }) => {
      const same = books.find((book) => book.name === name && book.caster.class === caster.class);
      return (name || extras ? same : open)?.id ?? '';
    }),
  );
  const plans = useMemo(
    () =>
      incoming.map((book, place) => {
        const into = targets[place] ?? '';
        const present = stored.filter((spell) => spell.book === into);
        const added = withoutDuplicates(book.spells, present);
        const overfills = present.length + added.length > INPUT_LIMITS.spells;
        return { place, book: { ...book, name: book.name || t.importedBook }, into, added, overfills };
      }),
    [incoming, targets, stored, t],
  );

  async function add() {
    setBusy(true);
    if (!(await addImport(plans, extras))) return setBusy(false);
    onDone();
    showToast({ text: t.imported });
  }

  const lineText = (line: Incoming['leftOut'][number]) =>
    n.labelled(
      line.input.slice(0, 120),
      line.kind === 'error' ? failureMessage(line.failure, language) : review.skipped,
    );

  return (
    <div className="grid grid-cols-1 gap-4">
      {plans.map(({ place, book, into, added, overfills }) => (
        <section key={place} className="grid grid-cols-1 gap-2">
          <Select
            labelled
            label={t.into}
            value={into}
            options={[['', t.asNewBook(book.name)], ...books.map(({ id, name }) => [id, name || t.unnamed] as const)]}
            onChange={(id) => setTargets(targets.with(place, id))}
          />
          <Callout tone={overfills ? 'bad' : 'accent'} role="status">
            {overfills
              ? t.wouldOverfill(INPUT_LIMITS.spells)
              : t.willAdd(added.length, book.spells.length - added.length)}
          </Callout>
          <ShortList items={added} textOf={({ design }) => titleOf(design, language)} />
        </section>
      ))}
      {extras && (
        <p>{t.extras(extras.homebrew.length, extras.queue.length, extras.verdicts.length, extras.banned.length)}</p>
      )}
      {leftOut.length > 0 && (
        <Callout tone="warn">
          <b>{t.leftOut(leftOut.length)}</b>
          <ShortList items={leftOut} textOf={lineText} />
        </Callout>
      )}
      <div className="flex items-center justify-between gap-3">
        <p className="text-sm text-muted">{t.neverOverwrites}</p>
        <button
          type="button"
          className="btn btn-primary"
          disabled={busy || plans.some(({ overfills }) => overfills)}
          onClick={add}
        >
          {t.import}
        </button>
      </div>
    </div>
  );
}

import { type ReactNode, useMemo, useState } from 'react';
import type { Incoming } from '../../formats/files/import';
import { withoutDuplicates } from '../../formats/files/import';
import { INPUT_LIMITS } from '../../formats/limits';
import { libraryText } from '../../i18n/en/library';
import { reviewText } from '../../i18n/en/review';
import { casterChoiceLine, characterLine } from '../../present/character';
import { failureMessage } from '../../present/reading';
import { titleOf } from '../../present/titles';
import { useLanguage, useNames, useText } from '../../state/language';
import { addImport } from '../../state/records/import';
import { missingFrom } from '../../state/storage/merge';
import { useTable } from '../../state/storage/mirror';
import { useCharacter, useCharacters } from '../../state/tab/character';
import { showToast } from '../../state/tab/toast';
import { Callout } from '../../ui/kit/Callout';
import { Select } from '../../ui/kit/Select';
import { OtherLinks } from '../../ui/spell/OtherLinks';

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
  incoming: { books: incoming, extras, leftOut: others },
  remedy,
  onDone,
}: {
  incoming: Incoming;
  /** Shown under the lines that were left out. */
  remedy?: ReactNode;
  onDone(): void;
}) {
  const language = useLanguage();
  const t = useText(libraryText);
  const review = useText(reviewText);
  const n = useNames();
  const characters = useCharacters();
  const inUse = useCharacter();
  const stored = useTable('spells');
  const [learnsWords, setLearnsWords] = useState(true);
  const [busy, setBusy] = useState(false);
  const [targets, setTargets] = useState(() =>
    incoming.map(({ id, name, caster }) => {
      // A book from before ids can only be guessed at, and the list lets her correct the guess.
      const own = characters.find((other) =>
        id ? other.id === id : other.name === name && other.caster.class === caster.class,
      );
      return (id || name || extras ? own : inUse)?.id ?? '';
    }),
  );
  const plans = useMemo(
    () =>
      incoming.map((book, place) => {
        const into = targets[place] ?? '';
        const present = stored.filter((spell) => spell.character === into);
        const added = withoutDuplicates(book.spells, present);
        const overfills = present.length + added.length > INPUT_LIMITS.spells;
        const known = characters.find(({ id }) => id === into)?.known ?? [];
        const newWords = into ? missingFrom(known, book.known ?? []) : [];
        return { place, book, into, added, overfills, newWords, learnsWords };
      }),
    [incoming, targets, stored, characters, learnsWords],
  );

  async function add() {
    setBusy(true);
    if (!(await addImport(plans, extras))) return setBusy(false);
    onDone();
    showToast({ text: t.imported });
  }

  const links = others.flatMap((line) => (line.kind === 'link' ? line.fragment : []));
  const leftOut = others.filter(({ kind }) => kind !== 'link');
  const lineText = (line: Incoming['leftOut'][number]) =>
    n.labelled(
      line.input.slice(0, 120),
      line.kind === 'error' ? failureMessage(line.failure, language) : review.skipped,
    );

  return (
    <div className="grid grid-cols-1 gap-4">
      {plans.map(({ place, book, into, added, overfills, newWords }) => (
        <section key={place} className="grid grid-cols-1 gap-2">
          {plans.length > 1 && <h3 className="list-title">{characterLine(book, language)}</h3>}
          <Select
            labelled
            label={t.into}
            value={into}
            options={[
              ['', t.asNewBook(book.name || casterChoiceLine(book.caster, language))],
              ...characters.map((other) => [other.id, characterLine(other, language)] as const),
            ]}
            onChange={(id) => setTargets(targets.with(place, id))}
          />
          <Callout tone={overfills ? 'bad' : 'accent'} role="status">
            {overfills
              ? t.wouldOverfill(INPUT_LIMITS.spells)
              : t.willAdd(added.length, book.spells.length - added.length)}
          </Callout>
          <ShortList items={added} textOf={({ design }) => titleOf(design, language)} />
          {newWords.length > 0 && (
            <label className="check">
              <input type="checkbox" checked={learnsWords} onChange={({ target }) => setLearnsWords(target.checked)} />
              {t.learnWords(newWords.map(n.word).join(n.comma))}
            </label>
          )}
        </section>
      ))}
      {extras && (
        <p>
          {t.extras(
            extras.homebrew.length,
            extras.queue.length,
            extras.verdicts.length,
            extras.campaigns.reduce((sum, { banned }) => sum + banned.length, extras.banned.length),
          )}
        </p>
      )}
      <OtherLinks fragments={links} />
      {leftOut.length > 0 && (
        <Callout tone="warn">
          <b>{t.leftOut(leftOut.length)}</b>
          <ShortList items={leftOut} textOf={lineText} />
        </Callout>
      )}
      {remedy}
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

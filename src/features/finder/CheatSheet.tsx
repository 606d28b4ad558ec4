import { Printer } from 'lucide-react';
import { useState } from 'react';
import { cardText } from '../../i18n/en/card';
import { exportText } from '../../i18n/en/exports';
import { finderText } from '../../i18n/en/finder';
import { cardOf } from '../../present/card/card';
import type { RowId } from '../../present/card/row';
import { capitalized } from '../../present/names';
import { casterLine } from '../../present/titles';
import { effectEntry } from '../../present/words/descriptions';
import { analyze } from '../../rules/analysis/analyze';
import { sameWords, wordsKey } from '../../rules/design/same-spell';
import type { Query } from '../../rules/finder/query';
import { groupBy } from '../../rules/group-by';
import { useLanguage, useNames, useText } from '../../state/language';
import { useSettings } from '../../state/settings';
import { Dialog } from '../../ui/kit/Dialog';
import { Printable } from '../../ui/kit/Printable';
import { PickButton } from './PickButton';

const SHOWN_ROWS: RowId[] = ['range', 'target', 'area', 'effect', 'duration', 'attack', 'save', 'resistance', 'damage'];

/** The picks of one class, slot by slot. */
export function CheatSheet({ caster, onClose }: { caster: Query['caster']; onClose(): void }) {
  const language = useLanguage();
  const t = useText(finderText);
  const { print: printLabel } = useText(exportText);
  const { none } = useText(cardText);
  const n = useNames();
  // A spell that is unstarred here stays listed until the sheet is closed, so that a slip can be undone.
  const [listed] = useState(() => useSettings.getState().picks.filter((pick) => pick.class === caster.class));
  const picks = useSettings(({ picks }) => picks);
  const entries = listed.map((pick) => {
    const analysis = analyze(pick.design, caster);
    const { title, rows } = cardOf(analysis, language);
    const facts = rows.flatMap(({ id, label, value }) =>
      SHOWN_ROWS.includes(id) && value !== none ? n.labelled(label, value) : [],
    );
    const gists = analysis.spell.parts.flatMap(({ word }) => effectEntry(word, language)?.gist ?? []);
    return {
      pick,
      key: wordsKey(pick.design),
      title,
      slot: analysis.shown?.slot ?? 0,
      gist: capitalized(gists.join(n.semicolon)),
      facts: facts.join(' · '),
    };
  });
  const bySlot = (list: typeof entries) => [
    ...groupBy(
      list.toSorted((a, b) => a.slot - b.slot),
      ({ slot }) => slot,
    ),
  ];
  const kept = entries.filter(({ pick }) =>
    picks.some((other) => other.class === pick.class && sameWords(other.design, pick.design)),
  );
  const heading = `${t.sheet} · ${casterLine(caster, language)}`;
  return (
    <Dialog title={t.sheet} onClose={onClose} width="44rem">
      <p className="mb-3 font-semibold">{casterLine(caster, language)}</p>
      {entries.length === 0 && <p className="text-muted">{t.emptySheet}</p>}
      {bySlot(entries).map(([slot, spells]) => (
        <section key={slot} className="mb-4">
          <h3 className="eyebrow border-b border-line pb-1">{t.slotHeading(slot)}</h3>
          {spells.map(({ pick, key, title, gist, facts }) => (
            <div key={key} className="flex items-start gap-1 border-b border-line/70 py-2">
              <p className="min-w-0 flex-1">
                <span className="list-title">{title}</span> {gist}{' '}
                <span className="block text-sm text-muted">{facts}</span>
              </p>
              <PickButton spell={pick} />
            </div>
          ))}
        </section>
      ))}
      {entries.length > 0 && (
        <button
          type="button"
          className="btn btn-primary ml-auto flex"
          disabled={kept.length === 0}
          onClick={() => print()}
        >
          <Printer />
          {printLabel}
        </button>
      )}
      <Printable>
        <h1>{heading}</h1>
        <div className="print-pages">
          {bySlot(kept).map(([slot, spells]) => (
            <section key={slot}>
              <h2>{t.slotHeading(slot)}</h2>
              {spells.map(({ key, title, gist, facts }) => (
                <article key={key} className="mt-[2mm] mb-[3mm]">
                  <b>{title}</b>
                  <p>{gist}</p>
                  <p>{facts}</p>
                </article>
              ))}
            </section>
          ))}
        </div>
      </Printable>
    </Dialog>
  );
}

import { Printer } from 'lucide-react';
import { useState } from 'react';
import { cardText } from '../../i18n/en/card';
import { exportText } from '../../i18n/en/exports';
import { finderText } from '../../i18n/en/finder';
import { cardOf } from '../../present/card/card';
import type { RowId } from '../../present/card/row';
import { characterLine } from '../../present/character';
import { capitalized } from '../../present/names';
import { effectEntry } from '../../present/words/descriptions';
import { analyze } from '../../rules/analysis/analyze';
import type { RulesetId } from '../../rules/design/design';
import { groupBy } from '../../rules/group-by';
import { chargedDesign } from '../../rules/review/verdict';
import { useLanguage, useNames, useText } from '../../state/language';
import { useSpells } from '../../state/records/spells';
import { needsSpellLists } from '../../state/spell-lists';
import { useCharacter } from '../../state/tab/character';
import { useViewpoint } from '../../state/viewpoint';
import { Dialog } from '../../ui/kit/Dialog';
import { Printable } from '../../ui/kit/Printable';
import { PickButton } from './PickButton';

const SHOWN_ROWS: RowId[] = ['range', 'target', 'area', 'effect', 'duration', 'attack', 'save', 'resistance', 'damage'];

/** Her starred spells of one ruleset, slot by slot. */
export function CheatSheet({ rules, onClose }: { rules: RulesetId; onClose(): void }) {
  const language = useLanguage();
  const t = useText(finderText);
  const { print: printLabel } = useText(exportText);
  const { none } = useText(cardText);
  const n = useNames();
  const character = useCharacter();
  const picks = useSpells().filter(({ starred, design }) => starred && design.rules === rules);
  // A spell that is unstarred here stays listed until the sheet is closed, so that a slip can be undone.
  const [listed] = useState(picks);
  const viewpoint = useViewpoint(listed.some(({ design }) => needsSpellLists(design)));
  const entries = listed.map((pick) => {
    const analysis = analyze(chargedDesign(pick), viewpoint);
    const { title, rows, problems } = cardOf(analysis, language);
    const facts = rows.flatMap(({ id, label, value }) =>
      SHOWN_ROWS.includes(id) && value !== none ? n.labelled(label, value) : [],
    );
    const gists = analysis.spell.parts.flatMap(({ word }) => effectEntry(word, language)?.gist ?? []);
    return {
      pick,
      key: pick.id,
      problem: problems[0]?.text,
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
  const kept = entries.filter(({ pick }) => picks.some(({ id }) => id === pick.id));
  const whose = `${characterLine(character, language)} · ${n.rulesets[rules]}`;
  return (
    <Dialog title={t.sheet} onClose={onClose} width="44rem">
      <p className="mb-4 text-muted">{whose}</p>
      {entries.length === 0 && <p className="text-muted">{t.emptySheet}</p>}
      {bySlot(entries).map(([slot, spells]) => (
        <section key={slot} className="mb-4">
          <h3 className="eyebrow border-b border-line pb-1">{t.slotHeading(slot)}</h3>
          {spells.map(({ pick, key, title, gist, facts, problem }) => (
            <div key={key} className="flex items-start gap-1 border-b border-line/70 py-2">
              <p className="min-w-0 flex-1">
                <span className="list-title">{title}</span> {gist}{' '}
                <span className="block text-sm text-muted">{facts}</span>
                {problem && <span className="block text-sm text-bad">{problem}</span>}
              </p>
              <PickButton design={pick.design} />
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
        <h1>{`${t.sheet} · ${whose}`}</h1>
        <div className="print-pages">
          {bySlot(kept).map(([slot, spells]) => (
            <section key={slot}>
              <h2>{t.slotHeading(slot)}</h2>
              {spells.map(({ key, title, gist, facts, problem }) => (
                <article key={key} className="mt-[2mm] mb-[3mm]">
                  <b>{title}</b>
                  <p>{gist}</p>
                  <p>{facts}</p>
                  {problem && <p>{problem}</p>}
                </article>
              ))}
            </section>
          ))}
        </div>
      </Printable>
    </Dialog>
  );
}

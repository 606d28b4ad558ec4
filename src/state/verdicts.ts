import type { Design } from '../rules/design/design';
import { canonical } from '../rules/design/same-spell';
import type { Verdict } from '../rules/review/verdict';
import { verdictFinder } from '../rules/review/verdict';
import { missingFrom } from './backup';
import { write } from './storage/database';

/** Puts each verdict on the saved spells that it judged, or apart. Answers with the books that each one reached. */
export const receiveVerdicts = (incoming: readonly Verdict[]) =>
  write(['books', 'spells', 'verdicts'], ({ books, spells, verdicts }) => {
    const find = verdictFinder(incoming);
    const reached = new Map<Verdict, { book: string; design: Design; superseded: boolean }[]>();
    for (const spell of spells.all()) {
      const book = books.get(spell.book);
      const verdict = find(spell, book?.caster.class ?? null);
      if (!verdict) continue;
      const superseded = (spell.verdict?.time ?? 0) > verdict.time;
      if (!superseded) spells.update(spell.id, { verdict });
      reached.set(verdict, [
        ...(reached.get(verdict) ?? []),
        { book: book?.name ?? '', design: spell.design, superseded },
      ]);
    }
    const apart = verdicts.all();
    const placed = new Set([...reached.keys()].map(canonical));
    verdicts.remove(apart.flatMap(({ id, ...verdict }) => (placed.has(canonical(verdict)) ? id : [])));
    for (const verdict of missingFrom<Verdict>(apart, incoming)) if (!reached.has(verdict)) verdicts.put(verdict);
    return reached;
  });

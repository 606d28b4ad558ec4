import { useMemo } from 'react';
import type { Exported } from '../../formats/exports/exported';
import { exportedOf } from '../../formats/exports/exported';
import type { Book } from '../../formats/files/book';
import { titleOf } from '../../present/titles';
import { analyze } from '../../rules/analysis/analyze';
import { chargeOn } from '../../rules/review/verdict';
import { useJudging } from '../../state/judging';
import { useLanguage } from '../../state/language';
import type { Panel } from '../../state/panel';
import { linkBase } from '../../state/settings';
import { needsSpellLists } from '../../state/spell-lists';

export interface ExportJob {
  /** A single spell is a book of one, named after it. */
  book: Book;
  isBook: boolean;
  /** Worked out only for the spells that are asked for, since a book may hold thousands. */
  spells(from?: number, to?: number): Exported[];
}

export function useExportJob(subject: Extract<Panel, { name: 'export' | 'export-book' }>): ExportJob {
  const language = useLanguage();
  const isBook = subject.name === 'export-book';
  const given = isBook ? subject.book.spells : [subject.spell];
  const context = useJudging(given.some(({ design }) => needsSpellLists(design)));

  return useMemo(() => {
    const single = subject.name === 'export' ? subject.spell : null;
    const book: Book =
      subject.name === 'export-book'
        ? subject.book
        : {
            name: titleOf(subject.spell.design, language),
            caster: subject.spell.caster,
            spells: [{ design: subject.spell.design, tags: [] }],
          };
    const judged = book.spells
      .map((spell) => ({
        tags: spell.tags,
        analysis: analyze(spell.design, book.caster, {
          ...context,
          extraLevels: single?.extraLevels ?? chargeOn(spell),
        }),
      }))
      .map((spell, place) => ({ ...spell, place }))
      .sort((a, b) => (a.analysis.shown?.level ?? 0) - (b.analysis.shown?.level ?? 0));
    return {
      book: { ...book, spells: judged.flatMap(({ place }) => book.spells[place] ?? []) },
      isBook: !single,
      spells: (from, to) =>
        judged.slice(from, to).map(({ analysis, tags }) => exportedOf(analysis, tags, linkBase(), language)),
    };
  }, [subject, context, language]);
}

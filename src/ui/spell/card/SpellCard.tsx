import type { ReactNode } from 'react';
import type { Card } from '../../../present/card/card';
import { Callout } from '../../kit/Callout';
import { Seal } from '../Seal';
import { RulingNotes } from './RulingNotes';
import { StatRow } from './StatRow';
import { WordParagraph } from './WordParagraph';

interface BodyProps {
  card: Card;
  /** Off where problems and warnings already stand beside their words. */
  showProblems?: boolean;
  /** Stands between the stat block and the words. */
  children?: ReactNode;
}

function CardBody({ card, showProblems = true, children }: BodyProps) {
  const faults = showProblems
    ? [
        ...card.problems.map(({ text }) => [text, 'bad'] as const),
        ...card.warnings.map(({ text }) => [text, 'warn'] as const),
      ]
    : [];
  return (
    <div className="space-y-3 px-4 pt-3 pb-5 md:px-5">
      {[...new Map<string, 'bad' | 'warn'>(faults)].map(([text, tone]) => (
        <Callout key={text} tone={tone}>
          {text}
        </Callout>
      ))}
      <dl className="border-y-2 border-ink/70 *:first:border-t-0">
        {card.rows.map((row) => (
          <StatRow key={row.id} row={row} analysis={card.analysis} />
        ))}
      </dl>
      {children}
      {[...new Map(card.words.map((word) => [word.name, word])).values()].map((word) => (
        <WordParagraph key={word.name} word={word} />
      ))}
      {card.remarks.map(({ text }) => (
        <p key={text} className="font-serif font-semibold">
          {text}
        </p>
      ))}
      {card.notes && (
        <p className="border-l-2 border-line pl-3 font-serif whitespace-pre-wrap text-muted">{card.notes}</p>
      )}
      <RulingNotes card={card} />
    </div>
  );
}

export function SpellCard(body: BodyProps) {
  const { title, subtitle, level, legal, schools } = body.card;
  return (
    <article data-card className="sheet">
      <div className="mx-4 flex h-1 md:mx-5">
        {schools.map((school) => (
          <span key={school} data-school={school} className="flex-1 bg-(--hue)" />
        ))}
      </div>
      <div className="flow-root px-4 pt-4 md:px-5">
        <Seal level={level} legal={legal} className="float-right ml-3" />
        <h2 className="font-serif text-2xl leading-tight font-semibold">{title}</h2>
        {subtitle && <p className="font-serif text-muted">{subtitle}</p>}
        {body.card.caster && <p className="text-sm text-muted">{body.card.caster}</p>}
      </div>
      <CardBody {...body} />
    </article>
  );
}

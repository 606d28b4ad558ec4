import type { Figure } from '../../../present/card/row';
import { areaOf, squaresOf } from '../../../rules/casting/area';
import type { Analysis } from '../../../rules/model';
import { AreaGrid } from './AreaGrid';
import { CardFigure } from './CardFigure';

/** More letters than this crowd half a card. A Han character or a kana is as wide as two. */
const HALF_WIDTH = 36;
const isLong = ({ value }: Figure) => value.replace(/[\u3000-\uffef]/g, '--').length > HALF_WIDTH;

/** What is needed at the table: the dice across the card, and the rest in pairs. */
export function LeadFigures({
  figures,
  analysis,
  isStatic,
}: {
  figures: Figure[];
  analysis: Analysis;
  isStatic?: boolean;
}) {
  if (figures.length === 0) return null;
  const isDice = ({ id }: Figure) => id === 'damage' || id === 'healing';
  const paired = figures.filter((figure) => !isDice(figure));
  const last = paired.at(-1);
  const isOdd = paired.length % 2 === 1;
  const wide = isOdd ? [last] : last && isLong(last) ? [paired[0], last] : [];
  const area = areaOf(analysis);
  const squares = area && area.shape !== 'wall' && squaresOf(area, false);
  return (
    <div className="card-lead">
      {figures.map((figure) => (
        <CardFigure
          key={figure.id}
          figure={figure}
          analysis={analysis}
          isStatic={isStatic}
          large
          wide={isDice(figure) || wide.includes(figure)}
        >
          {squares && (figure.id === 'area' || figure.id === 'effect') && (
            <AreaGrid squares={squares} scale={6} className="float-right mt-1 ml-1 max-h-12 max-w-14" />
          )}
        </CardFigure>
      ))}
    </div>
  );
}

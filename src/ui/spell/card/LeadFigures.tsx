import { memo } from 'react';
import { widthOf } from '../../../present/card/lead';
import type { Figure } from '../../../present/card/row';
import { type Area, areaOf, squaresOf } from '../../../rules/casting/area';
import type { Analysis } from '../../../rules/model';
import { AreaGrid } from './AreaGrid';
import { CardFigure } from './CardFigure';

/** In letters: more crowd half a card, and a line of large type. */
const HALF = 36;
const LINE = 50;

const isDice = ({ id }: Figure) => id === 'damage' || id === 'healing';
const needsRow = (figure: Figure) =>
  isDice(figure) || widthOf(figure.value) > HALF || (figure.id === 'save' && figure.detail !== null);

const AreaSketch = memo(function AreaSketch(area: Area) {
  return <AreaGrid squares={squaresOf(area, false)} scale={6} className="float-right mt-1 ml-1 max-h-11 max-w-11" />;
});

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
  const paired = figures.filter((figure) => !needsRow(figure));
  const leftOver = paired.length % 2 === 1 && paired.at(-1);
  const area = areaOf(analysis);
  return (
    <div className="card-lead">
      {figures.map((figure) => (
        <CardFigure
          key={figure.id}
          figure={figure}
          analysis={analysis}
          isStatic={isStatic}
          large
          wide={needsRow(figure) || figure === leftOver}
          dense={widthOf(figure.value) > LINE}
        >
          {area && area.shape !== 'wall' && (figure.id === 'area' || figure.id === 'effect') && (
            <AreaSketch {...area} />
          )}
        </CardFigure>
      ))}
    </div>
  );
}

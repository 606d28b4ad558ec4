import type { Quantity } from '../analysis/quantity';
import { totalOf } from '../analysis/quantity';
import type { WorkedLine } from '../bases/stat-line';
import type { Analysis } from '../model';
import { effectsOf } from '../stat-block/effects';
import type { DamageType } from '../vocabulary';

/** The dice of a printed line, if it only lists damage, or missiles and the damage of each. Any other line is hers to read. */
function diceOfLine({ clauses }: WorkedLine): { type: DamageType; quantity: Quantity; count: number }[] {
  const [first = [], second = []] = clauses.map((clause) => (clause.is === 'own' ? [] : clause.figures));
  const shape = clauses.map(({ is }) => is).join(' ');
  const missiles = shape === 'plain each' ? first[0] : undefined;
  const count = missiles ? totalOf(missiles.quantity, 0) : 1;
  const figures = missiles ? second : shape === 'plain' || shape === 'and' ? first : [];
  return figures.flatMap(({ figure, quantity }) => ('type' in figure ? { type: figure.type, quantity, count } : []));
}

export const printedDiceOf = (analysis: Analysis) =>
  effectsOf(analysis, analysis.caster.level).effects.flatMap(({ rolls }) =>
    rolls.flatMap(({ printed }) => (printed ? diceOfLine(printed) : [])),
  );

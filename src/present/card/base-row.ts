import { statLineText } from '../../i18n/link-sections';
import type { Names } from '../../i18n/messages';
import type { Quantity } from '../../rules/analysis/quantity';
import type { Base } from '../../rules/bases/base';
import type { Classing } from '../../rules/bases/base-spell';
import { quantityLine } from '../quantity';
import { plainLine } from '../stat-line';
import type { CardMessages, Paragraph, Row, Writing } from './row';

function classingText({ reach, family, speed }: Classing, { base }: CardMessages, n: Names): string {
  return [base.reaches[reach], family ? base.family(n.families[family]) : base.noFamily, base.speeds[speed]].join(
    n.semicolon,
  );
}

export function baseRow({ analysis: { spell }, t, n, row }: Writing): Row | null {
  const { base, design } = spell;
  if (!base || !design.base) return null;
  const name = n.effect(base.word.id);
  const classing = classingText(base, t, n);
  return row(
    'base',
    'edition' in design.base ? n.aside(name, n.editions[design.base.edition]) : name,
    base.overruled ? t.base.overruled(classing, classingText(base.lines, t, n)) : classing,
    [{ code: 'classed-base', overruled: base.overruled }],
  );
}

/** We hold only a base's stat lines, so the card sends the reader to the spell itself. */
export function baseParagraph(
  { lines, word }: Base,
  { analysis, t, n, language }: Writing,
  healing?: Quantity,
): Paragraph {
  const name = n.effect(word.id);
  const printed = (
    [
      [t.labels.save, lines.saveLine],
      [t.labels.resistance, lines.resistanceLine],
    ] as const
  ).flatMap(([label, line]) =>
    line ? language.text(statLineText).sentence(n.labelled(label, plainLine(line, language))) : [],
  );
  const own = 'text' in lines && typeof lines.text === 'string' && lines.text;
  const pointer = analysis.spell.design.ordinary ? t.ordinary.seeText : t.base.as(name);
  const heals = healing ? [t.ordinary.heals(quantityLine(healing, language))] : [];
  return { name, school: word.school, text: [...heals, own || pointer, ...printed].join(n.space) };
}

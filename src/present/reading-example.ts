import type { Language } from '../i18n/language';
import { analyze } from '../rules/analysis/analyze';
import type { SpellLists } from '../rules/bases/base-spell';
import { READING_EXAMPLES } from '../rules/design/reading-examples';
import type { OpenRuling } from '../rules/rulesets/reading-ids';
import { READING_OF } from '../rules/rulesets/reading-ids';
import { NOBODY, viewpointOf } from '../rules/viewpoint';
import { cardOf } from './card/card';
import type { RowId } from './card/row';
import { namesIn } from './names';

const TELLING_ROW: Record<OpenRuling, RowId> = {
  R1: 'level',
  R2: 'level',
  R3: 'damage',
  R5: 'save',
  R7: 'castingTime',
  R10: 'effect',
  R11: 'level',
  O1: 'duration',
};

/** The example of an open ruling under one of its readings: the line of its card that tells, or why it is illegal. */
export function readingExample(
  ruling: OpenRuling,
  other: boolean,
  spells: SpellLists | undefined,
  language: Language,
): string {
  const viewpoint = viewpointOf(NOBODY, spells, other ? { [ruling]: READING_OF[ruling] } : {});
  const { problems, rows } = cardOf(analyze(READING_EXAMPLES[ruling], viewpoint), language);
  const n = namesIn(language);
  const row = rows.find(({ id }) => id === TELLING_ROW[ruling]);
  if (problems.length > 0 || !row) return problems.map(({ text }) => text).join(n.space);
  return n.labelled(row.label, row.detail ? n.aside(row.value, row.detail) : row.value);
}

import { glossaryText } from '../../../i18n/en/glossary';
import type { RowId } from '../../../present/card/row';
import { termsOf } from '../../../rules/casting/terms';
import type { Analysis } from '../../../rules/model';
import { useNames, useText } from '../../../state/language';

/** Explains the game's terms in one line of a card. */
export default function Terms({ analysis, row }: { analysis: Analysis; row: RowId }) {
  const glossary = useText(glossaryText);
  const { labelled } = useNames();
  return [...new Set(termsOf(analysis)[row])].map((term) => (
    <p key={term}>
      <b>{labelled(glossary[term][0], '')}</b>
      {glossary[term][1]}
    </p>
  ));
}

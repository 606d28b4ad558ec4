import { guideText } from '../../../i18n/en/guide';
import { useText } from '../../../state/language';
import { Prose } from '../Prose';

export function SpecialWordsChapter() {
  return <Prose paragraphs={useText(guideText).chapters.special.entries} />;
}

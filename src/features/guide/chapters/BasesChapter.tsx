import { guideText } from '../../../i18n/en/guide';
import { useText } from '../../../state/language';
import { Prose } from '../Prose';

export function BasesChapter() {
  return <Prose paragraphs={useText(guideText).chapters.bases.intro} />;
}

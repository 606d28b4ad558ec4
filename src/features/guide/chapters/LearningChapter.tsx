import { guideText } from '../../../i18n/en/guide';
import { useText } from '../../../state/language';
import { Prose } from '../Prose';

export function LearningChapter() {
  return <Prose paragraphs={useText(guideText).chapters.learning.entries} />;
}

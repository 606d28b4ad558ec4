import { guideText } from '../../../i18n/en/guide';
import { useText } from '../../../state/language';
import { Prose } from '../Prose';

export function SchoolsChapter() {
  return <Prose paragraphs={useText(guideText).chapters.schools.intro} />;
}

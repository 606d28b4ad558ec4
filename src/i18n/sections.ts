import type { baseText } from './en/bases';
import type { builderText } from './en/builder';
import type { cardText } from './en/card';
import type { castingText } from './en/casting';
import type { cliText } from './en/cli';
import type { conversionText } from './en/conversion';
import type { effectText } from './en/effects';
import type { exportText } from './en/exports';
import type { finderText } from './en/finder';
import type { formText } from './en/forms';
import type { glossaryText } from './en/glossary';
import type { guideText } from './en/guide';
import type { homebrewText } from './en/homebrew';
import type { libraryText } from './en/library';
import type { noteText } from './en/notes';
import type { quantityText } from './en/quantities';
import type { readingText } from './en/reading';
import type { referenceText } from './en/reference';
import type { reviewText } from './en/review';
import type { shellText } from './en/shell';
import type { termText } from './en/terms';
import type { wordText } from './en/words';

/** Every section of the catalogue. English sets the shape that another language must fill. */
export interface Sections {
  bases: typeof baseText.english;
  builder: typeof builderText.english;
  card: typeof cardText.english;
  casting: typeof castingText.english;
  conversion: typeof conversionText.english;
  finder: typeof finderText.english;
  glossary: typeof glossaryText.english;
  reference: typeof referenceText.english;
  cli: typeof cliText.english;
  effects: typeof effectText.english;
  exports: typeof exportText.english;
  library: typeof libraryText.english;
  review: typeof reviewText.english;
  forms: typeof formText.english;
  guide: typeof guideText.english;
  homebrew: typeof homebrewText.english;
  notes: typeof noteText.english;
  quantities: typeof quantityText.english;
  reading: typeof readingText.english;
  shell: typeof shellText.english;
  terms: typeof termText.english;
  words: typeof wordText.english;
}

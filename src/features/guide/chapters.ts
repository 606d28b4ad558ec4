import type { ComponentType } from 'react';
import type { Sections } from '../../i18n/sections';
import { AboutChapter } from './AboutChapter';
import { BasesChapter } from './BasesChapter';
import { DamageChapter } from './DamageChapter';
import { DesignChapter } from './DesignChapter';
import { DurationChapter } from './DurationChapter';
import { LearningChapter } from './LearningChapter';
import { LevelChapter } from './LevelChapter';
import { MetamagicChapter } from './MetamagicChapter';
import { OfficialChapter } from './OfficialChapter';
import { ReferenceChapter } from './ReferenceChapter';
import { RulingsChapter } from './RulingsChapter';
import { SavesChapter } from './SavesChapter';
import { SchoolsChapter } from './SchoolsChapter';
import { SpecialWordsChapter } from './SpecialWordsChapter';
import { TargetsChapter } from './TargetsChapter';

/** In reading order. An id is the chapter's address, `#/rules/<id>`, and the key of its text. */
export const CHAPTERS: readonly { id: keyof Sections['guide']['chapters']; Body: ComponentType }[] = [
  { id: 'design', Body: DesignChapter },
  { id: 'level', Body: LevelChapter },
  { id: 'targets', Body: TargetsChapter },
  { id: 'metamagic', Body: MetamagicChapter },
  { id: 'schools', Body: SchoolsChapter },
  { id: 'saves', Body: SavesChapter },
  { id: 'duration', Body: DurationChapter },
  { id: 'damage', Body: DamageChapter },
  { id: 'special', Body: SpecialWordsChapter },
  { id: 'bases', Body: BasesChapter },
  { id: 'learning', Body: LearningChapter },
  { id: 'rulings', Body: RulingsChapter },
  { id: 'official', Body: OfficialChapter },
  { id: 'reference', Body: ReferenceChapter },
  { id: 'about', Body: AboutChapter },
];

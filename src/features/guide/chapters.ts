import type { ComponentType } from 'react';
import type { Sections } from '../../i18n/sections';
import { AboutChapter } from './chapters/AboutChapter';
import { BasesChapter } from './chapters/BasesChapter';
import { DamageChapter } from './chapters/DamageChapter';
import { DesignChapter } from './chapters/DesignChapter';
import { DurationChapter } from './chapters/DurationChapter';
import { LearningChapter } from './chapters/LearningChapter';
import { LevelChapter } from './chapters/LevelChapter';
import { MetamagicChapter } from './chapters/MetamagicChapter';
import { OfficialChapter } from './chapters/OfficialChapter';
import { ReferenceChapter } from './chapters/ReferenceChapter';
import { RulingsChapter } from './chapters/RulingsChapter';
import { SavesChapter } from './chapters/SavesChapter';
import { SchoolsChapter } from './chapters/SchoolsChapter';
import { SpecialWordsChapter } from './chapters/SpecialWordsChapter';
import { TargetsChapter } from './chapters/TargetsChapter';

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

import { readingText } from '../i18n/en/reading';
import type { Failure } from '../i18n/failure';
import type { Language } from '../i18n/language';
import { ENGLISH } from '../i18n/language';
import type { Design } from '../rules/design/design';
import { spellName } from './spell-name';

export function failureMessage(failure: Failure, language: Language): string {
  const message = language.text(readingText).failures[failure.code] as (failure: Failure) => string;
  return message(failure);
}

export const glossNote = (gloss: string, design: Design, language: Language) =>
  language.text(readingText).glossDiffers(gloss, spellName(design, ENGLISH));

import openGameLicense from '../../../../OGL.txt?raw';
import { guideText } from '../../../i18n/en/guide';
import { useText } from '../../../state/language';
import { Prose } from '../Prose';

export function AboutChapter() {
  const t = useText(guideText).chapters.about;
  return (
    <>
      <Prose paragraphs={t.entries} />
      <p className="flex flex-wrap gap-x-6 *:flex *:min-h-(--tap) *:items-center">
        <a className="link" href="font-licenses.txt">
          {t.fontLicense}
        </a>
        <a className="link" href="third-party-licenses.txt">
          {t.libraryLicenses}
        </a>
      </p>
      <details className="sheet">
        <summary className="rounded-xl px-4 py-3 font-semibold">{t.openGameLicense}</summary>
        <p lang="en" className="border-t border-line p-4 text-sm whitespace-pre-line">
          {openGameLicense}
        </p>
      </details>
    </>
  );
}

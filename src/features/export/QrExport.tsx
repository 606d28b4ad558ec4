import { Link } from 'lucide-react';
import { useMemo } from 'react';
import { bookLink } from '../../formats/links/book-link';
import { fitsInLink } from '../../formats/links/envelope';
import { exportText } from '../../i18n/en/exports';
import { shellText } from '../../i18n/link-sections';
import type { Viewpoint } from '../../rules/viewpoint';
import { useLanguage, useText } from '../../state/language';
import { linkBase } from '../../state/settings';
import { needsSpellLists } from '../../state/spell-lists';
import { useViewpoint } from '../../state/viewpoint';
import { copyLink } from '../../ui/browser/copy-link';
import { fileName } from '../../ui/browser/download';
import { Callout } from '../../ui/kit/Callout';
import { FileButton } from '../../ui/kit/FileButton';
import type { ExportJob } from './export-job';
import { pngOf } from './picture';
import { qrCodeOf } from './qr-code';

const PIXELS_PER_SQUARE = 5;

function linksOf({ book, isBook, spells }: ExportJob, table: Viewpoint): string[] {
  if (!isBook) return spells()[0]?.links ?? [];
  const bare = book.spells.map((spell) => ({ ...spell, design: { ...spell.design, notes: undefined } }));
  return [book.spells, bare].map((spells) => bookLink({ ...book, spells }, linkBase(), table));
}

export function QrExport({ job }: { job: ExportJob }) {
  const language = useLanguage();
  const t = useText(exportText);
  const shell = useText(shellText);
  const table = useViewpoint(
    job.book.spells.some(({ design }) => needsSpellLists(design)),
    job.book.campaign,
  );
  const links = useMemo(() => linksOf(job, table), [job, table]);
  const code = useMemo(() => qrCodeOf(links), [links]);
  const readable = links.find(fitsInLink);
  return (
    <>
      {!code && <Callout tone="warn">{readable ? t.tooLongToScan : t.cuts.link}</Callout>}
      {code && code.link !== links[0] && <Callout tone="warn">{t.cuts.notes}</Callout>}
      {code && (
        <img
          src={code.image}
          alt={t.qrAlt}
          width={Math.max(304, code.squares * PIXELS_PER_SQUARE)}
          className="mx-auto max-w-full rounded-lg"
        />
      )}
      <div className="mt-auto flex justify-end gap-2">
        {code && (
          <FileButton file={() => ({ name: fileName(job.title, 'png'), content: pngOf(code.image) })}>
            {t.download}
          </FileButton>
        )}
        {readable && (
          <button type="button" className="btn btn-primary" onClick={() => copyLink(readable, language)}>
            <Link />
            {shell.copyLink}
          </button>
        )}
      </div>
    </>
  );
}

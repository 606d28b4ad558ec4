import { generate } from 'lean-qr';
import { Download, Link } from 'lucide-react';
import { useMemo } from 'react';
import { bookLink } from '../../formats/links/book-link';
import { fitsInLink } from '../../formats/links/envelope';
import { exportText } from '../../i18n/en/exports';
import { shellText } from '../../i18n/en/shell';
import type { Viewpoint } from '../../rules/viewpoint';
import { useLanguage, useText } from '../../state/language';
import { linkBase } from '../../state/settings';
import { needsSpellLists } from '../../state/spell-lists';
import { useViewpoint } from '../../state/viewpoint';
import { copyLink } from '../../ui/browser/copy-link';
import { fileName } from '../../ui/browser/download';
import { Callout } from '../../ui/kit/Callout';
import type { ExportJob } from './export-job';

/** A longer link needs more than 105 squares a side, and on a phone each would be under three pixels wide. */
const QR_BYTES = 1000;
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
  const link = links.find((link) => new TextEncoder().encode(link).length <= QR_BYTES && fitsInLink(link));
  const readable = links.find(fitsInLink);
  const code = link ? generate(link) : null;
  const image = code?.toDataURL({ scale: 8, on: [0, 0, 0, 255], off: [255, 255, 255, 255] });
  return (
    <>
      {link !== links[0] || !link ? (
        <Callout tone="warn">{link ? t.cuts.notes : readable ? t.tooLongToScan : t.cuts.link}</Callout>
      ) : null}

      {code && (
        <img
          src={image}
          alt={t.qrAlt}
          width={Math.max(304, (code.size + 8) * PIXELS_PER_SQUARE)}
          className="mx-auto max-w-full rounded-lg"
        />
      )}
      <div className="mt-auto flex justify-end gap-2">
        {image && (
          <a className="btn" href={image} download={fileName(job.title, 'png')}>
            <Download />
            {t.download}
          </a>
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

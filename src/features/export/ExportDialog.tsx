import { useState } from 'react';
import { isLoopback } from '../../formats/links/spell-link';
import { exportText } from '../../i18n/en/exports';
import { useText } from '../../state/language';
import { linkBase } from '../../state/settings';
import type { Panel } from '../../state/tab/panel';
import { Callout } from '../../ui/kit/Callout';
import { Dialog } from '../../ui/kit/Dialog';
import { Segments } from '../../ui/kit/Segments';
import { Select } from '../../ui/kit/Select';
import { DocumentExport } from './DocumentExport';
import { useExportJob } from './export-job';
import { PieceExport } from './PieceExport';
import { PrintExport } from './PrintExport';
import { QrExport } from './QrExport';
import { SheetExport } from './SheetExport';

const FORMATS = [
  'file',
  'statBlock',
  'sheet',
  'text',
  'markdown',
  'discord',
  'bbcode',
  'roll20',
  'pf1',
  'd35e',
  'csv',
  'qr',
  'pages',
  'cards',
] as const;

const UNLINKED: readonly string[] = ['file', 'statBlock', 'sheet', 'pages', 'cards'];

interface Props {
  subject: Extract<Panel, { name: 'export' | 'export-book' }>;
  onClose(): void;
}

export default function ExportDialog({ subject, onClose }: Props) {
  const t = useText(exportText);
  const job = useExportJob(subject);
  const [format, setFormat] = useState<(typeof FORMATS)[number]>(
    subject.name === 'export-book' ? (subject.format ?? 'file') : 'text',
  );
  const hasSheet = job.isBook && job.book.caster.class !== null;
  const formats = FORMATS.filter((id) => hasSheet || (id !== 'statBlock' && id !== 'sheet'));

  function view() {
    if (format === 'statBlock' || format === 'sheet') return <SheetExport job={job} format={format} />;
    if (format === 'qr') return <QrExport job={job} />;
    if (format === 'pages' || format === 'cards') return <PrintExport job={job} layout={format} />;
    if (format === 'discord' || format === 'roll20' || format === 'pf1' || format === 'd35e')
      return job.book.spells.length > 0 && <PieceExport job={job} format={format} />;
    return <DocumentExport job={job} format={format} />;
  }

  return (
    <Dialog title={t.title(job.title)} onClose={onClose} width="52rem">
      <div className="grid grid-cols-1 gap-4 md:grid-cols-[13.5rem_minmax(0,1fr)]">
        <Select
          className="md:hidden"
          label={t.format}
          value={format}
          options={formats.map((id) => [id, t.formats[id]])}
          onChange={setFormat}
        />
        <Segments
          className="flex-col self-start *:justify-start max-md:hidden"
          label={t.format}
          value={format}
          options={formats.map((id) => [id, t.formats[id]])}
          onChange={setFormat}
        />
        <div className="flex min-h-80 flex-col gap-3">
          {!UNLINKED.includes(format) && isLoopback(linkBase()) && <Callout tone="warn">{t.loopback}</Callout>}
          {view()}
        </div>
      </div>
    </Dialog>
  );
}

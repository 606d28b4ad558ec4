import { Copy, Download, Share2 } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { limitFor } from '../../formats/limits';
import { exportText } from '../../i18n/en/exports';
import { useText } from '../../state/language';
import { handOverFile, type OutgoingFile } from '../../state/tab/hand-over';
import { showToast } from '../../state/tab/toast';
import { copyText } from '../../ui/browser/copy';
import { download } from '../../ui/browser/download';
import { Callout } from '../../ui/kit/Callout';
import { Dialog } from '../../ui/kit/Dialog';

/** Chrome shares only some kinds of file, and neither JSON nor Markdown is among them. */
const shareable = ({ name, content }: OutgoingFile) =>
  typeof content === 'string'
    ? new File([content], name.replace(/(\.txt)?$/, '.txt'), { type: 'text/plain' })
    : new File([content], name, { type: content.type });

/** A built-in browser saves a held picture only from a data URL. */
function HeldPicture({ picture }: { picture: File }) {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const reader = new FileReader();
    reader.onload = () => setUrl(reader.result as string);
    reader.readAsDataURL(picture);
  }, [picture]);
  return <img src={url} alt={picture.name} className="mx-auto max-h-72 rounded-lg border border-line" />;
}

/** The ways out for a file that the browser does not download. */
export default function FileDialog({ file }: { file: OutgoingFile }) {
  const t = useText(exportText);
  const { name, content, note, onSaved } = file;
  const shared = useMemo(() => shareable(file), [file]);
  const isText = typeof content === 'string';
  const isPicture = shared.type.startsWith('image/');
  const kind = isText ? (limitFor(content) === 'parcel' ? 'ours' : 'text') : isPicture ? 'picture' : 'archive';
  const share = () =>
    navigator.share({ files: [shared] }).then(
      () => onSaved?.(true),
      ({ name }) => name === 'AbortError' || showToast({ text: t.wayOut.refused, tone: 'bad' }),
    );
  return (
    <Dialog title={t.wayOut.title} onClose={() => handOverFile(null)}>
      <div className="grid grid-cols-1 gap-3">
        <p className="font-semibold">{name}</p>
        {note && <Callout tone="accent">{note}</Callout>}
        <p>{t.wayOut.why}</p>
        <p>{t.wayOut.how[kind]}</p>
        {isPicture && <HeldPicture picture={shared} />}
        <div className="flex flex-wrap justify-end gap-2">
          <button type="button" className="btn" onClick={() => download(file)}>
            <Download /> {t.download}
          </button>
          {navigator.canShare?.({ files: [shared] }) && (
            <button type="button" className="btn" onClick={share}>
              <Share2 /> {t.picture.share}
            </button>
          )}
          {isText && (
            <button
              type="button"
              className="btn btn-primary"
              onClick={async () => (await copyText(content, t.copied)) && onSaved?.(true)}
            >
              <Copy /> {t.copy}
            </button>
          )}
        </div>
      </div>
    </Dialog>
  );
}

import { Copy, Share2 } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import type { Exported } from '../../formats/exports/exported';
import { exportText } from '../../i18n/en/exports';
import { useText } from '../../state/language';
import { showToast } from '../../state/tab/toast';
import { fileName } from '../../ui/browser/download';
import { Callout } from '../../ui/kit/Callout';
import { FileButton } from '../../ui/kit/FileButton';
import { Poster } from './Poster';
import { type Picture, pictureOf } from './picture';
import { qrCodeOf } from './qr-code';

function PictureActions({ file }: { file: File }) {
  const t = useText(exportText);
  const refused = () => showToast({ text: t.picture.refused, tone: 'bad' });
  const shares = navigator.canShare?.({ files: [file] });
  // A page served over plain HTTP has no clipboard.
  const copies = !shares && navigator.clipboard?.write !== undefined;
  const share = () => navigator.share({ files: [file] }).catch(({ name }) => name === 'AbortError' || refused());
  const copy = () =>
    navigator.clipboard
      .write([new ClipboardItem({ [file.type]: file })])
      .then(() => showToast({ text: t.copied }), refused);
  return (
    <div className="flex flex-wrap items-center justify-end gap-2">
      <p className="order-last hidden basis-full text-right text-sm text-muted pointer-coarse:block">
        {t.picture.hold}
      </p>
      <FileButton
        className={shares || copies ? 'btn' : 'btn btn-primary'}
        file={() => ({ name: file.name, content: file })}
      >
        {t.download}
      </FileButton>
      {(shares || copies) && (
        <button type="button" className="btn btn-primary" onClick={shares ? share : copy}>
          {shares ? <Share2 /> : <Copy />}
          {shares ? t.picture.share : t.copy}
        </button>
      )}
    </div>
  );
}

export function PictureExport({ spell: { card, links } }: { spell: Exported }) {
  const t = useText(exportText);
  const code = useMemo(() => qrCodeOf(links), [links]);
  const poster = useRef<HTMLDivElement>(null);
  // It is drawn ahead, since a browser opens its share sheet only straight after a tap.
  const [drawn, setDrawn] = useState<{ card: typeof card; picture: Picture | null }>();
  useEffect(() => {
    let wanted = true;
    if (poster.current)
      pictureOf(poster.current, fileName(card.title, 'png'))
        .catch(() => null)
        .then((picture) => wanted && setDrawn({ card, picture }));
    return () => {
      wanted = false;
    };
  }, [card]);

  if (drawn?.card !== card)
    return (
      <>
        <p className="min-h-96 p-8 text-center text-muted">{t.picture.drawing}</p>
        <div inert className="fixed top-0 left-0 size-0 overflow-hidden">
          <Poster ref={poster} card={card} code={code} />
        </div>
      </>
    );
  if (!drawn.picture) return <Callout tone="bad">{t.picture.failed}</Callout>;
  return (
    <>
      <PictureActions file={drawn.picture.file} />
      {!code && <Callout tone="warn">{t.picture.noCode}</Callout>}
      {code && code.link !== links[0] && <Callout tone="warn">{t.cuts.notes}</Callout>}
      <img
        src={drawn.picture.url}
        alt={t.picture.alt(card.title)}
        className="mx-auto w-full max-w-md rounded-lg border border-line"
      />
    </>
  );
}

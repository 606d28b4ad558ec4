import { Download } from 'lucide-react';
import type { ComponentProps } from 'react';
import type { OutgoingFile } from '../../state/tab/hand-over';
import { saveFile } from '../browser/download';

interface Props extends ComponentProps<'button'> {
  /** Asked at the click. Null if there is none, and the user has been told why. */
  file(): OutgoingFile | Promise<OutgoingFile | null>;
}

/** The button of every download. */
export function FileButton({ file, children, ...button }: Props) {
  async function save() {
    const made = await file();
    if (made) saveFile(made);
  }
  return (
    <button type="button" className="btn" onClick={save} {...button}>
      <Download />
      {children}
    </button>
  );
}

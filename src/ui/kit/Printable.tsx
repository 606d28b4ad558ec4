import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';

/** While this is mounted, the browser prints it and nothing else. */
export const Printable = ({ children }: { children: ReactNode }) =>
  createPortal(<div className="print-root">{children}</div>, document.body);

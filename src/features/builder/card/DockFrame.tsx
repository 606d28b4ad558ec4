import type { ReactNode } from 'react';
import { Seal } from '../../../ui/spell/Seal';

interface Props {
  level: string | null;
  title: string;
  status: string;
  state?: 'unfinished' | 'faulty';
  warns?: boolean;
  children?: ReactNode;
}

/** The bar below the words, which also takes those that are dropped on it. */
export function DockFrame({ level, title, status, state, warns, children }: Props) {
  return (
    <div data-bench data-tray="any" tabIndex={-1} className="dock tray" data-faulty={state && ''}>
      <Seal level={level} legal={state !== 'faulty'} className="size-11" />
      <div className="min-w-0 flex-1 leading-tight">
        <p className="truncate font-serif font-semibold max-xs:hidden">{title}</p>
        <p
          className={`text-sm leading-tight max-xs:line-clamp-2 ${state === 'faulty' ? 'text-bad' : warns ? 'text-warn' : 'text-muted'}`}
        >
          {status}
        </p>
      </div>
      {children}
    </div>
  );
}

import { Component, type ReactNode } from 'react';
import { shellText } from '../i18n/en/shell';
import { useDownloadFailed } from '../state/downloads';
import { useText } from '../state/language';
import { DeadEnd } from '../ui/kit/DeadEnd';

export function Crashed() {
  const t = useText(shellText);
  const offline = useDownloadFailed();
  return (
    <DeadEnd title={t.crashed} lines={[offline ? t.downloadFailed : t.nothingLost]}>
      <button type="button" className="btn btn-primary" onClick={() => location.reload()}>
        {t.retry}
      </button>
    </DeadEnd>
  );
}

export class ErrorBoundary extends Component<{ fallback: ReactNode; children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  override render() {
    return this.state.crashed ? this.props.fallback : this.props.children;
  }
}

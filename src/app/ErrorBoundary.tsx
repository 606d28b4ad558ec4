import { Component, type ReactNode } from 'react';
import { shellText } from '../i18n/en/shell';
import { useText } from '../state/language';
import { DeadEnd } from '../ui/kit/DeadEnd';

function Crashed() {
  const t = useText(shellText);
  return (
    <DeadEnd title={t.crashed} lines={[t.nothingLost]}>
      <button type="button" className="btn btn-primary" onClick={() => location.reload()}>
        {t.reload}
      </button>
    </DeadEnd>
  );
}

export class ErrorBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  override render() {
    return this.state.crashed ? <Crashed /> : this.props.children;
  }
}

import { Suspense, useLayoutEffect } from 'react';
import { shellText } from '../i18n/en/shell';
import { useText } from '../state/language';
import { useRoute } from '../state/route';
import { useSettings } from '../state/settings';
import { useStorageTrouble } from '../state/storage-trouble';
import { Callout } from '../ui/Callout';
import { DeadEnd } from '../ui/DeadEnd';
import { Toaster } from '../ui/Toaster';
import { ErrorBoundary } from './ErrorBoundary';
import { Header } from './Header';
import { Panels } from './Panels';
import { SCREENS } from './screens';

function StorageNotice() {
  const t = useText(shellText);
  const { trouble } = useStorageTrouble();
  return (
    trouble && (
      <Callout tone="warn" role="alert">
        {t.storage[trouble]}{' '}
        <button
          type="button"
          className="font-bold underline"
          onClick={() => useStorageTrouble.setState({ trouble: null })}
        >
          {t.close}
        </button>
      </Callout>
    )
  );
}

export function App() {
  const t = useText(shellText);
  const [path = ''] = useRoute();
  const theme = useSettings(({ theme }) => theme);
  const screen = SCREENS.find((screen) => screen.path === path);

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  return (
    <div className="shell">
      {screen?.tab && <title>{path ? `${t.screens[screen.tab.name]} · Wordspell` : 'Wordspell'}</title>}
      <Header path={path} />
      <StorageNotice />
      <ErrorBoundary key={path}>
        <main className="relative min-h-0 flex-1 overflow-y-auto print:overflow-visible">
          <Suspense>{screen ? <screen.View /> : <DeadEnd title={t.notFound} lines={[t.notFoundHint]} />}</Suspense>
        </main>
        <Panels />
      </ErrorBoundary>
      <Toaster />
    </div>
  );
}

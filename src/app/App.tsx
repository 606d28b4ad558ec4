import { Suspense, useLayoutEffect } from 'react';
import { shellText } from '../i18n/en/shell';
import { useText } from '../state/language';
import { useRoute } from '../state/route';
import { useSettings } from '../state/settings';
import { useToast } from '../state/toast';
import { DeadEnd } from '../ui/DeadEnd';
import { StorageNotice } from '../ui/StorageNotice';
import { Toaster } from '../ui/Toaster';
import { ErrorBoundary } from './ErrorBoundary';
import { Header } from './Header';
import { Panels } from './Panels';
import { SCREENS } from './screens';

export function App() {
  const t = useText(shellText);
  const [path = ''] = useRoute();
  const theme = useSettings(({ theme }) => theme);
  const dialogs = useToast(({ dialogs }) => dialogs);
  const screen = SCREENS.find((screen) => screen.path === path);

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  return (
    <div className="shell">
      {screen?.tab && <title>{path ? `${t.screens[screen.tab.name]} · Wordspell` : 'Wordspell'}</title>}
      <Header path={path} />
      {dialogs === 0 && <StorageNotice />}
      <ErrorBoundary key={path}>
        <main className="relative min-h-0 flex-1 overflow-y-auto print:overflow-visible">
          <Suspense fallback={<p className="loading">{t.loading}</p>}>
            {screen ? <screen.View /> : <DeadEnd title={t.notFound} lines={[t.notFoundHint]} />}
          </Suspense>
        </main>
        <Panels />
      </ErrorBoundary>
      <Toaster />
    </div>
  );
}

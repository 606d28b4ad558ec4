import { Suspense, useDeferredValue, useLayoutEffect } from 'react';
import { shellText } from '../i18n/en/shell';
import { useText } from '../state/language';
import { ShownFragment, useFragment } from '../state/route';
import { useSettings } from '../state/settings';
import { useToast } from '../state/toast';
import { DeadEnd } from '../ui/kit/DeadEnd';
import { StorageNotice } from '../ui/kit/StorageNotice';
import { Toaster } from '../ui/kit/Toaster';
import { ErrorBoundary } from './ErrorBoundary';
import { Header } from './Header';
import { Panels } from './Panels';
import { SCREENS } from './screens';
import { UpdateNotice } from './UpdateNotice';

export function App() {
  const t = useText(shellText);
  const address = useFragment();
  // The old screen stays while the next one loads: once React shows a fallback, it keeps it for 300 ms.
  const fragment = useDeferredValue(address);
  const [path = ''] = fragment.split('/');
  const theme = useSettings(({ theme }) => theme);
  const dialogs = useToast(({ dialogs }) => dialogs);
  const screen = SCREENS.find((screen) => screen.path === path);

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  return (
    <div className="shell">
      {screen?.tab && <title>{path ? `${t.screens[screen.tab.name]} · Wordspell` : 'Wordspell'}</title>}
      <Header path={address.split('/')[0] ?? ''} />
      {dialogs === 0 && <StorageNotice />}
      <UpdateNotice />
      <Suspense fallback={<p className="loading">{t.loading}</p>}>
        <ErrorBoundary key={path}>
          <main tabIndex={-1} className="outline-none relative min-h-0 flex-1 overflow-y-auto print:overflow-visible">
            <ShownFragment value={fragment}>
              {screen ? <screen.View /> : <DeadEnd title={t.notFound} lines={[t.notFoundHint]} />}
            </ShownFragment>
          </main>
          <Panels />
        </ErrorBoundary>
      </Suspense>
      <Toaster />
    </div>
  );
}

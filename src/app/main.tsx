import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followDownloads } from '../state/downloads';
import { followLanguage, startLinkLanguage } from '../state/language';
import { startState } from '../state/start';
import { closePanel } from '../state/tab/panel';
import { currentFragment } from '../state/tab/route';
import { followHistory } from '../state/tab/sheets';
import { keepOffline } from '../state/updates';
import { aimScrollKey } from '../ui/browser/scroll-keys';
import { App } from './App';
import { LINK_SCREEN, screenAt } from './screens';
import './styles/index.css';

/** The rest of her language and the copy of the whole site wait until the first screen has what it needs. */
const BACKGROUND_DELAY_MS = 300;

async function start(root: HTMLElement) {
  followDownloads();
  followHistory();
  await startState();
  const screen = screenAt(currentFragment());
  // The screen itself says so, if it could not be loaded.
  await Promise.allSettled([screen?.load(), screen === LINK_SCREEN ? startLinkLanguage() : followLanguage()]);

  addEventListener('hashchange', closePanel);
  addEventListener('keydown', aimScrollKey);
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  setTimeout(() => {
    followLanguage();
    if (import.meta.env.PROD) keepOffline();
  }, BACKGROUND_DELAY_MS);
}

const root = document.getElementById('root');
// The page itself has the message for an app that did not start.
if (root) start(root).catch(() => dispatchEvent(new Event('wordspell:failed')));

import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followDownloads } from '../state/downloads';
import { followLanguage } from '../state/language';
import { startState } from '../state/start';
import { closePanel } from '../state/tab/panel';
import { followHistory } from '../state/tab/sheets';
import { keepOffline } from '../state/updates';
import { App } from './App';
import './styles/index.css';

/** Caching the whole site waits until the first screen has what it needs. */
const OFFLINE_DELAY_MS = 300;

async function start(root: HTMLElement) {
  followDownloads();
  followHistory();
  await startState();
  await followLanguage();

  addEventListener('hashchange', closePanel);
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  if (import.meta.env.PROD) setTimeout(keepOffline, OFFLINE_DELAY_MS);
}

const root = document.getElementById('root');
// The page itself has the message for an app that did not start.
if (root) start(root).catch(() => dispatchEvent(new Event('wordspell:failed')));

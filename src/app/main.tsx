import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { loadSpellParts } from '../features/builder/use-spell-parts';
import { hasWords } from '../rules/design/design';
import { restoreDraft, useDraft } from '../state/draft';
import { followLanguage } from '../state/language';
import { restoreSettings } from '../state/settings';
import { hasVisited } from '../state/storage/slots';
import { keepOffline } from '../state/updates';
import { App } from './App';
import './styles/index.css';

/** Caching the whole site waits until the first screen has what it needs. */
const OFFLINE_DELAY_MS = 300;

async function start(root: HTMLElement) {
  await Promise.all([restoreDraft(), restoreSettings()]);
  await Promise.all([followLanguage(), hasWords(useDraft.getState().design) && loadSpellParts()]);
  if (hasVisited()) import('../state/stored-words');
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  if (import.meta.env.PROD) setTimeout(keepOffline, OFFLINE_DELAY_MS);
}

const root = document.getElementById('root');
if (root) start(root);

import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { restoreDraft } from '../state/draft';
import { restoreSettings } from '../state/settings';
import { hasVisited } from '../state/storage/slots';
import { App } from './App';
import './styles/index.css';

async function start(root: HTMLElement) {
  await Promise.all([restoreDraft(), restoreSettings()]);
  if (hasVisited()) import('../state/stored-words');
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}

const root = document.getElementById('root');
if (root) start(root);

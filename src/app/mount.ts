import { createElement, type FunctionComponent, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

/** Ships in React's own script, which therefore starts React up while the app's is still on its way. */
export const mount = (App: FunctionComponent, root: HTMLElement) =>
  createRoot(root).render(createElement(StrictMode, null, createElement(App)));

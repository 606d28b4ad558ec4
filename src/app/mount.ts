import { createElement, type FunctionComponent, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

/** Imported on its own, so that the rest of the app starts up while React DOM is still on its way. */
export const mount = (App: FunctionComponent, root: HTMLElement) =>
  createRoot(root).render(createElement(StrictMode, null, createElement(App)));

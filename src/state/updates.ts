import { create } from 'zustand';

/** `update` is there once a new version is ready. Only the user calls it, so no tab reloads over her work. */
export const useUpdate = create<{ update?(): void }>(() => ({}));

/** Caches the site for use without a network, and watches for a new version. */
export async function keepOffline(): Promise<void> {
  // A page served over plain HTTP, other than from this computer, has no service workers.
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  const registration = await workers?.register('./service-worker.js').catch(() => undefined);
  if (!workers || !registration) return;

  const update = () => {
    if (!registration.waiting) return location.reload();
    workers.addEventListener('controllerchange', () => location.reload());
    registration.waiting.postMessage('take over');
  };
  const announce = () => registration.waiting && registration.active && useUpdate.setState({ update });
  const watch = () => registration.installing?.addEventListener('statechange', announce);
  announce();
  watch();
  registration.addEventListener('updatefound', watch);
  // An installed app may stay open for weeks. Offline the check fails, and the next one is soon enough.
  document.addEventListener('visibilitychange', () => document.hidden || registration.update().catch(() => undefined));
}

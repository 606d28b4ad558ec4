declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const __SITE__: { version: string; files: string[] };

// Several copies may share a host, and so its caches.
const PREFIX = `wordspell ${self.registration.scope} `;
const { version, files } = __SITE__;
const OWN_CACHE = PREFIX + version;

self.addEventListener('install', (event) => {
  // A file in assets/ is named after its content, so the browser's copy of it is as good as a new one.
  const requests = files.map((file) => new Request(file, { cache: file.startsWith('assets/') ? 'default' : 'reload' }));
  event.waitUntil(caches.open(OWN_CACHE).then((cache) => cache.addAll(requests)));
});

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', () => self.skipWaiting());

/** A tab on an older version still loads its screens from that version's cache, so those go only when no other tab is open. */
async function dropOlderCaches(openedTab: string): Promise<void> {
  const tabs = await self.clients.matchAll();
  if (tabs.some(({ id }) => id !== openedTab)) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(OWN_CACHE))).map((name) => caches.delete(name)));
}

async function answer(request: Request): Promise<Response> {
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, '');
  const options = { ignoreVary: true };
  const cached =
    (await caches.match(url, { ...options, cacheName: OWN_CACHE })) ??
    (url.includes('/assets/') && (await caches.match(url, options)));
  return cached || fetch(request);
}

self.addEventListener('fetch', (event) => {
  if (event.request.method !== 'GET' || !event.request.url.startsWith(self.registration.scope)) return;
  event.respondWith(answer(event.request));
  if (event.request.mode === 'navigate') event.waitUntil(dropOlderCaches(event.resultingClientId));
});

export {};

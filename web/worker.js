// The service worker: it keeps one version of the site, so that it opens with no network.
// A new version is fetched behind a visit, and used from the next one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** One host may have the site in several folders. */
const family = `hitbox ${worker.registration.scope} `;
const cacheName = family + VERSION;

async function fetchSite() {
  const cache = await caches.open(cacheName);
  // Only names without a hash in them could come stale from the browser's own cache.
  await cache.addAll(FILES.map((file) =>
    new Request(file, { cache: file.includes('-') ? 'default' : 'no-cache' })));
  await worker.skipWaiting();
}

async function forgetOtherVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * @param {string} file
 * @param {Request} request
 */
async function answer(file, request) {
  const kept = await caches.match(file, { cacheName, ignoreVary: true });
  // A host may have redirected index.html to its folder, and a page must not come by a redirect.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(fetchSite()));
worker.addEventListener('activate', (event) => event.waitUntil(forgetOtherVersions()));
worker.addEventListener('fetch', (event) => {
  const { scope } = worker.registration;
  const { url, method } = event.request;
  const file = url.slice(scope.length).replace(/[?#].*/, '') || 'index.html';
  if (method === 'GET' && url.startsWith(scope) && FILES.includes(file)) {
    event.respondWith(answer(file, event.request));
  }
});

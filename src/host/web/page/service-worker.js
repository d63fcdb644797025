// Serves the kept game when the network does not. It stores nothing: the page checks and keeps each file.

import { buildOf, CACHE, findKept, HOME, legacyCaches } from "./cache.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PAGE_URLS = [HOME, `${HOME}index.html`];
/** How long to wait for a newer page before serving the one that is kept. */
const PAGE_TIMEOUT_MS = 2500;

worker.addEventListener("install", (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0];
  if (!PAGE_URLS.includes(path)) {
    if (path.startsWith(HOME)) event.respondWith(keptOrFetched(request));
  } else if (request.mode === "navigate") {
    event.respondWith(newestPage(request));
    event.waitUntil(deleteLegacyCaches());
  }
});

/** @param {Request} request */
async function keptOrFetched(request) {
  const kept = await findKept(request.url);
  return kept ?? fetch(request);
}

/**
 * A newer page is safe to serve, because it goes back to the kept one if it cannot start.
 * @param {Request} request
 */
async function newestPage(request) {
  const kept = await findKept(HOME);
  if (!kept) return fetch(request);
  try {
    const response = await fetch(request.url, { cache: "no-cache", signal: abortAfter(PAGE_TIMEOUT_MS) });
    const html = await response.text();
    const isTheGame = response.ok && buildOf(html) !== undefined;
    return isTheGame ? new Response(html, { headers: response.headers }) : kept;
  } catch {
    return kept;
  }
}

/**
 * Chrome 96 has no `AbortSignal.timeout`.
 * @param {number} milliseconds
 */
function abortAfter(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}

/** The page cannot do this, since the first release's worker may still be serving from them. */
async function deleteLegacyCaches() {
  const replacement = await caches.match(HOME, { cacheName: CACHE });
  if (!replacement) return;
  for (const name of await legacyCaches()) await caches.delete(name);
}

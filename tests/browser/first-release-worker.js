// The service worker of release 0.1.0, which players' browsers still hold. `updates.test.mjs` serves it. Do not change it.

// Keeps the game for offline play. Every file but the page has a hash of its contents in its name, and a page names
// only the files of its own build, so old and new files cannot mix whichever page is served.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** One origin may serve several copies of the game, at different paths. */
const CACHE_PREFIX = `gyre ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + SITE.id;
const PAGE = worker.registration.scope;
/** Milliseconds to wait for a newer page before settling for the one that is kept. */
const PATIENCE = 2500;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(keep(SITE.later)));
worker.addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  const path = url.split(/[?#]/)[0];
  if (mode === "navigate" && [PAGE, `${PAGE}index.html`].includes(path)) event.respondWith(page(event.request));
  else if (url.startsWith(PAGE)) event.respondWith(file(event));
});

async function install() {
  const response = await fetch(PAGE, { cache: "no-cache" });
  if (!(await response.clone().text()).includes(SITE.script)) throw new Error("The page is from another build.");
  await keep(SITE.first);
  await (await caches.open(CACHE)).put(PAGE, response);
  await worker.skipWaiting();
}

/** The build before this one stays, because a page of it may still be open. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * One at a time, to leave the network free for what the game needs now. What an older build kept is not fetched again.
 * @param {string[]} names
 */
async function keep(names) {
  const cache = await caches.open(CACHE);
  for (const name of names) {
    if (await cache.match(name)) continue;
    const kept = await caches.match(name);
    await (kept ? cache.put(name, kept) : cache.add(name));
  }
}

/** @param {Request} request */
async function page(request) {
  const fresh = fetch(request.url, { cache: "no-cache" });
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fresh, timeout]).catch(() => undefined);
  if (response instanceof Response && response.ok && !response.redirected) return response;
  return (await caches.match(PAGE, { cacheName: CACHE })) ?? fetch(request);
}

/** @param {FetchEvent} event */
async function file(event) {
  const kept = await caches.match(event.request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(event.request);
  if (response.ok && SITE.later.includes(event.request.url.slice(PAGE.length))) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(event.request, copy)));
  }
  return response;
}

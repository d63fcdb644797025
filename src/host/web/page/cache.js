// Where the game is kept for offline play. Both the page and the service worker use this.
//
// Every file but the page has a hash of its contents in its name, and a page names only the files of its own build. So
// the files of several builds can share one cache, and the one page in it says which build is played offline.

/** The site's address, which is also the name that the page is kept under. */
export const HOME = new URL(".", location.href).href;

/** One origin may serve several copies of the game, at different paths. */
const PREFIX = `gyre ${HOME} `;
export const CACHE = `${PREFIX}kept`;

/** The last thing in `index.html`. */
const BUILD_MARK = /<template data-build="([0-9a-f]+)">/;

/**
 * @param {string} html
 * @returns {string | undefined} Nothing if this is some other page, or the game's page cut short.
 */
export function buildOf(html) {
  return BUILD_MARK.exec(html)?.[1];
}

/** The first release made a cache for each build. They are read until a later build is kept. Newest first. */
export async function legacyCaches() {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(PREFIX) && name !== CACHE).reverse();
}

/** In the order in which to look in them. */
export async function allCaches() {
  return [CACHE, ...(await legacyCaches())];
}

/**
 * @param {string} url
 * @returns {Promise<Response | undefined>} Nothing if it is not kept, or if this browser keeps nothing.
 */
export async function findKept(url) {
  try {
    for (const cacheName of await allCaches()) {
      const response = await caches.match(url, { cacheName, ignoreVary: true });
      if (response) return response;
    }
  } catch {
    // There are no caches over plain HTTP, and a privacy setting may deny them.
  }
  return undefined;
}

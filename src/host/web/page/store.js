// Gives each file of the site from the cache or else the network, and keeps it. Only checked bytes go in or come out.

import { allCaches, buildOf, CACHE, findKept, HOME } from "./cache.js";
import { download, downloadOwnPage, isIntact } from "./download.js";

/** @import { OnProgress } from "./download.js" */

/** The game cannot start without these. */
export const START_FILES = [BUILD.wasm, BUILD.bundles[0]];
/** All that it takes to play every level, with its music. */
export const GAME_FILES = [BUILD.wasm, ...BUILD.bundles];

/** Matches the bundles of any build that hold later levels, their art, or music. */
const LATER_BUNDLE = /^(?!wasm\.|first\.).*\.bin$/;

/** @type {Map<SiteFile, Promise<ArrayBuffer>>} */
const underWay = new Map();

/**
 * Gives the file's bytes, even where they cannot be kept.
 * @param {SiteFile} file
 * @param {OnProgress} [onProgress]
 */
export function obtain(file, onProgress) {
  let bytes = underWay.get(file);
  if (!bytes) {
    bytes = readOrDownload(file, onProgress).finally(() => underWay.delete(file));
    underWay.set(file, bytes);
  }
  return bytes;
}

/**
 * Fails unless the file ends up in the cache.
 * @param {SiteFile} file
 */
export async function keep(file) {
  if (await isKept(file)) return;
  await obtain(file);
  if (!(await isKept(file))) throw new Error(`There is no room to keep ${file.url}.`);
}

/** @param {SiteFile} file */
export async function isKept(file) {
  const response = await caches.match(file.url, { cacheName: CACHE });
  return response !== undefined;
}

/** @returns {Promise<string | undefined>} The page of the build that is kept, if that is not the one that is running. */
export async function otherKeptPage() {
  const response = await findKept(HOME);
  const html = await response?.text();
  return html && buildOf(html) !== BUILD.id ? html : undefined;
}

/**
 * What this build must have before it takes over from the kept one. Builds may split their files differently, so if
 * the kept one has more than it needs to start, this one must have everything.
 */
export async function filesToTakeOver() {
  for (const name of await allCaches()) {
    const kept = await namesIn(await caches.open(name));
    if (kept.some((name) => LATER_BUNDLE.test(name))) return GAME_FILES;
  }
  return START_FILES;
}

/**
 * Makes this the build that is played offline. The switch is one write, made when all of `files` are in the cache.
 * @param {SiteFile[]} files
 */
export async function keepThisBuild(files) {
  const cache = await caches.open(CACHE);
  const previous = await cache.match(HOME);
  const previousHtml = previous ? await previous.text() : "";
  if (buildOf(previousHtml) === BUILD.id) return;

  const html = await downloadOwnPage();
  for (const file of files) await keep(file);
  await cache.put(HOME, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));

  // The previous build's files stay, because it may still be open in another tab.
  const wanted = [...GAME_FILES, ...BUILD.extras].map((file) => file.url);
  for (const name of await namesIn(cache)) {
    if (!wanted.includes(name) && !previousHtml.includes(name)) await cache.delete(name);
  }
}

/**
 * @param {SiteFile} file
 * @param {OnProgress} [onProgress]
 */
async function readOrDownload(file, onProgress) {
  const bytes = (await readIntact(file)) ?? (await download(file, onProgress));
  onProgress?.(file.bytes);
  try {
    if (!(await isKept(file))) {
      const cache = await caches.open(CACHE);
      await cache.put(file.url, new Response(bytes));
    }
  } catch {
    // Storage is full or denied. The game plays on, and `keep` reports it.
  }
  return bytes;
}

/**
 * A damaged copy is deleted, or the service worker would give it in answer to the download.
 * @param {SiteFile} file
 */
async function readIntact(file) {
  const response = await findKept(file.url);
  if (!response) return undefined;
  const bytes = await response.arrayBuffer().catch(() => undefined);
  if (bytes && (await isIntact(file, bytes))) return bytes;
  for (const name of await allCaches()) {
    const cache = await caches.open(name);
    await cache.delete(file.url, { ignoreVary: true });
  }
  return undefined;
}

/**
 * The names of the files in a cache, less the page.
 * @param {Cache} cache
 */
async function namesIn(cache) {
  const requests = await cache.keys();
  return requests.filter(({ url }) => url !== HOME).map(({ url }) => url.slice(HOME.length));
}

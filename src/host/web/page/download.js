// Fetches the site's files. A download either gives the right bytes or fails: it never hangs.

import { buildOf } from "./cache.js";

/** @typedef {(bytes: number) => void} OnProgress Told how much of a file has arrived so far. */

/** A download is given up when nothing has arrived for this long. */
const STALL_SECONDS = 10;
/** The pause before a failed download is asked for a second time. */
const RETRY_DELAY_MS = 500;

/** The network or the server let a download down, so it is worth trying again later. */
export class DownloadError extends Error {}

/** Counted over all downloads, since a server may send one file whole before it starts on the next. */
let piecesReceived = 0;

/**
 * @param {SiteFile} file
 * @param {OnProgress} [onProgress]
 */
export function download(file, onProgress) {
  return tryTwice(file.url, async (cache) => {
    const bytes = await fetchBytes(file.url, cache, onProgress);
    if (!(await isIntact(file, bytes))) throw new Error("its contents are wrong");
    return bytes;
  });
}

/** The text of the page that is running. */
export function downloadOwnPage() {
  return tryTwice("the page", async (cache) => {
    const html = await fetchPage(cache);
    if (buildOf(html) !== BUILD.id) throw new Error("the server has another build");
    return html;
  });
}

/** Whether reloading would bring the game's page, of any build, and not the browser's error page. */
export async function isSiteReachable() {
  const html = await fetchPage("reload").catch(() => "");
  return buildOf(html) !== undefined;
}

/**
 * @param {SiteFile} file
 * @param {ArrayBuffer} bytes
 */
export async function isIntact(file, bytes) {
  if (bytes.byteLength !== file.bytes) return false;
  // Plain HTTP has no digests. Nothing is kept there, and the packing's own checksum still catches damage.
  if (!crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.startsWith(file.hash);
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * The second try passes by the browser's HTTP cache, which may be holding a wrong answer.
 * @template Result
 * @param {string} name
 * @param {(cache: RequestCache) => Promise<Result>} attempt
 */
async function tryTwice(name, attempt) {
  try {
    return await attempt("force-cache");
  } catch {
    await sleep(RETRY_DELAY_MS);
  }
  try {
    return await attempt("reload");
  } catch (cause) {
    throw new DownloadError(`${name} could not be downloaded: ${cause}`);
  }
}

/** @param {RequestCache} cache */
async function fetchPage(cache) {
  const bytes = await fetchBytes(location.href, cache);
  return new TextDecoder().decode(bytes);
}

/**
 * @param {string} url
 * @param {RequestCache} cache
 * @param {OnProgress} [onProgress]
 */
async function fetchBytes(url, cache, onProgress) {
  const controller = new AbortController();
  const watchdog = abortOnStall(controller);
  try {
    const response = await fetch(url, { cache, signal: controller.signal });
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const reader = response.body.getReader();
    const pieces = [];
    let received = 0;
    for (;;) {
      const { done, value: piece } = await reader.read();
      if (done) return await new Blob(pieces).arrayBuffer();
      pieces.push(piece);
      piecesReceived += 1;
      received += piece.length;
      onProgress?.(received);
    }
  } finally {
    clearInterval(watchdog);
  }
}

/**
 * It counts its own ticks, so time for which the page was frozen is not taken for a stall.
 * @param {AbortController} controller
 */
function abortOnStall(controller) {
  let piecesSeen = piecesReceived;
  let idleSeconds = 0;
  return setInterval(() => {
    idleSeconds = piecesReceived === piecesSeen ? idleSeconds + 1 : 0;
    piecesSeen = piecesReceived;
    if (idleSeconds >= STALL_SECONDS) controller.abort();
  }, 1000);
}

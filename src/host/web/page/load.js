// Gets what the game needs before it starts. If another build is kept, this is an update, and that build is the fallback.

import init from "gyre-wasm";

import { offerButton, setProgress, showLoading } from "./cover.js";
import { OldBrowserError } from "./problems.js";
import { filesToTakeOver, obtain, otherKeptPage, START_FILES } from "./store.js";
import { unxz } from "./unpack.js";

/** @import { Library } from "./library.js" */

/**
 * Readies the wasm, and puts the first bundle in the library.
 * @param {Library} library
 * @returns {Promise<SiteFile[]>} The files that were needed.
 */
export async function load(library) {
  if (!("DecompressionStream" in window && "WebAssembly" in window)) throw new OldBrowserError();
  const isUpdate = (await otherKeptPage()) !== undefined;
  const files = isUpdate ? await filesToTakeOver() : START_FILES;
  const contents = obtainAll(files);
  const [wasm, firstBundle] = await (isUpdate ? unlessSkipped(contents) : contents);
  await Promise.all([compile(wasm), library.add(BUILD.bundles[0], firstBundle)]);
  return files;
}

/**
 * Replaces this page with that of the build that is kept. It is written in place, since the service worker would answer
 * a reload with this page again.
 * @returns {Promise<boolean>} Whether another build is kept.
 */
export async function fallBackToKeptBuild() {
  const html = await otherKeptPage();
  if (!html) return false;
  document.open();
  document.write(html);
  document.close();
  return true;
}

/** @param {SiteFile[]} files */
function obtainAll(files) {
  const total = sum(files.map((file) => file.bytes));
  const received = files.map(() => 0);
  const downloads = files.map((file, index) =>
    obtain(file, (bytes) => {
      received[index] = Math.min(bytes, file.bytes);
      setProgress(sum(received) / total);
    }),
  );
  return Promise.all(downloads);
}

/**
 * Fails if the player would rather not wait. The downloads go on, and are there for the next visit.
 * @param {Promise<ArrayBuffer[]>} update
 */
async function unlessSkipped(update) {
  showLoading("Updating…");
  const skipped = offerButton("Play without updating").then(() => {
    throw new Error("The player skipped the update.");
  });
  const contents = await Promise.race([update, skipped]);
  showLoading("");
  return contents;
}

/** @param {ArrayBuffer} packed */
async function compile(packed) {
  try {
    await init({ module_or_path: await unxz(packed) });
  } catch (error) {
    // The bytes have been checked, so it is the browser that lacks something.
    throw error instanceof WebAssembly.CompileError ? new OldBrowserError(error.message) : error;
  }
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

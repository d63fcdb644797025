// The game's files. Every path is known from the start, and a bundle is fetched when one of its files is first asked for.

import { download } from "./download.js";

/** Milliseconds for which a failed download stays failed, so that the game hears of it and does not spin. */
const RETRY_DELAY = 2000;

export class Library {
  /** @type {Map<string, Bundle>} */
  #bundleOf;
  /** @type {Map<string, Uint8Array>} */
  #files = new Map();
  /** @type {Map<Bundle, Promise<void>>} */
  #fetching = new Map();
  /** @type {Set<Bundle>} */
  #failed = new Set();

  /** @param {Bundle[]} bundles */
  constructor(bundles) {
    this.#bundleOf = new Map(bundles.flatMap((bundle) => Object.keys(bundle.sizes).map((path) => [path, bundle])));
  }

  paths() {
    return [...this.#bundleOf.keys()];
  }

  /**
   * @param {string} path
   * @returns {Uint8Array | undefined} Nothing while the file is on its way.
   */
  take(path) {
    const bundle = this.#bundleOf.get(path);
    if (!bundle) throw new Error("no such file");
    if (this.#failed.has(bundle)) throw new Error("it could not be downloaded; check your connection");
    if (!this.#files.has(path) && !this.#fetching.has(bundle)) this.#fetching.set(bundle, this.#fetchLate(bundle));
    return this.#files.get(path);
  }

  /** Resolves when each download now under way has arrived or failed. */
  settled() {
    return Promise.all(this.#fetching.values());
  }

  /**
   * @param {Bundle} bundle
   * @param {(bytes: number) => void} [onProgress]
   */
  async fetch(bundle, onProgress) {
    const contents = await download(bundle, onProgress);
    let offset = 0;
    for (const [path, size] of Object.entries(bundle.sizes)) {
      this.#files.set(path, new Uint8Array(contents, offset, size));
      offset += size;
    }
  }

  /** @param {Bundle} bundle */
  async #fetchLate(bundle) {
    await this.fetch(bundle).catch(() => {
      this.#failed.add(bundle);
      setTimeout(() => this.#failed.delete(bundle), RETRY_DELAY);
    });
    this.#fetching.delete(bundle);
  }
}

// The game's files. Every path is known from the start, and a bundle is fetched ahead of need, or else when
// one of its files is first asked for.

import { obtain } from "./store.js";
import { gunzip } from "./unpack.js";

/** A failure that the game has not asked about for this long is forgotten. */
const FAILURE_LIFETIME_MS = 2000;

export class Library {
  /** @type {Map<string, Bundle>} */
  #bundleOf = new Map();
  /** @type {Map<string, Uint8Array>} */
  #files = new Map();
  /** @type {Set<Bundle>} */
  #arrived = new Set();
  /** @type {Map<Bundle, Promise<void>>} */
  #fetching = new Map();
  /** @type {Map<Bundle, number>} The time of each failure. */
  #failedAt = new Map();

  /** @param {Bundle[]} bundles */
  constructor(bundles) {
    for (const bundle of bundles) {
      for (const path of Object.keys(bundle.sizes)) this.#bundleOf.set(path, bundle);
    }
  }

  paths() {
    return [...this.#bundleOf.keys()];
  }

  /**
   * Throws to report a failed download. The next time that the game asks, the download starts again.
   * @param {string} path
   * @returns {Uint8Array | undefined} Nothing while the file is on its way.
   */
  take(path) {
    const bundle = this.#bundleOf.get(path);
    if (!bundle) throw new Error("no such file");
    const file = this.#files.get(path);
    if (file) return file;

    const failedAt = this.#failedAt.get(bundle) ?? -Infinity;
    if (performance.now() - failedAt < FAILURE_LIFETIME_MS) {
      // Not at once: a level reads several files in one call, and each must give the same answer.
      queueMicrotask(() => this.#failedAt.delete(bundle));
      throw new Error("it could not be downloaded; check your connection");
    }
    this.fetch(bundle);
    return undefined;
  }

  /**
   * Resolves when the bundle is here or has failed.
   * @param {Bundle} bundle
   */
  async fetch(bundle) {
    if (this.#arrived.has(bundle)) return;
    if (!this.#fetching.has(bundle)) this.#fetching.set(bundle, this.#obtain(bundle));
    await this.#fetching.get(bundle);
  }

  /** Resolves when one of the downloads under way arrives or fails. */
  nextChange() {
    return Promise.race(this.#fetching.values());
  }

  /**
   * @param {Bundle} bundle
   * @param {ArrayBuffer} gzipped
   */
  async add(bundle, gzipped) {
    const contents = await gunzip(gzipped);
    let offset = 0;
    for (const [path, size] of Object.entries(bundle.sizes)) {
      this.#files.set(path, new Uint8Array(contents, offset, size));
      offset += size;
    }
    this.#arrived.add(bundle);
  }

  /** @param {Bundle} bundle */
  async #obtain(bundle) {
    try {
      await this.add(bundle, await obtain(bundle));
    } catch (error) {
      console.warn(error);
      this.#failedAt.set(bundle, performance.now());
    }
    this.#fetching.delete(bundle);
  }
}

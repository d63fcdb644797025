// Puts the wasm, the page and the game's files together as a static site.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

import { planBundles } from "./bundles.js";
import { BINDINGS, PAGE, ROOT } from "./paths.js";

/**
 * @param {string} folder It is emptied first.
 * @param {{ path: string, files: string[] }} [map] A map to open in place of the title.
 */
export function writeSite(folder, map) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const site = new HashedFiles(folder);

  const wasm = site.addGzipped("wasm", readFileSync(join(BINDINGS, "gyre_bg.wasm")));
  const bundles = [...planBundles(map?.files ?? [])].map(([name, paths]) => {
    const contents = paths.map((path) => readFileSync(resolve(ROOT, path)));
    const sizes = Object.fromEntries(paths.map((path, index) => [path, contents[index].length]));
    return { ...site.addGzipped(name, Buffer.concat(contents)), sizes };
  });
  const script = site.add("main.js", bundleScript("main.js", { BUILD: { wasm, bundles, map: map?.path } }));
  for (const path of [join(ROOT, "assets/icon-192.png"), join(ROOT, "assets/icon-512.png"), join(PAGE, "style.css")]) {
    site.add(basename(path), readFileSync(path));
  }
  site.add("manifest.webmanifest", site.linked("manifest.webmanifest"));
  const page = site.linked("index.html");
  writeFileSync(join(folder, "index.html"), page);

  const later = bundles.slice(1).map((bundle) => bundle.url);
  const first = [...site.urls.values()].filter((url) => !later.includes(url));
  const worker = bundleScript("service-worker.js", { SITE: { id: hash(page), script, first, later } });
  writeFileSync(join(folder, "service-worker.js"), worker);
}

/** Files named after their contents, so that any cache may keep them for ever. */
class HashedFiles {
  /** @type {Map<string, string>} By plain name. */
  urls = new Map();

  /** @param {string} folder */
  constructor(folder) {
    this.folder = folder;
  }

  /**
   * @param {string} name
   * @param {string | Uint8Array} contents
   */
  add(name, contents) {
    const url = name.replace(".", `.${hash(contents)}.`);
    writeFileSync(join(this.folder, url), contents);
    this.urls.set(name, url);
    return url;
  }

  /**
   * It does not end in `.gz`, which some servers would have the browser unpack before the page does.
   * @param {string} name
   * @param {Uint8Array} contents
   * @returns {Download}
   */
  addGzipped(name, contents) {
    const packed = gzipSync(contents, { level: 9 });
    return { url: this.add(`${name}.bin`, packed), bytes: packed.length };
  }

  /**
   * One of the page's files, with each quoted plain name replaced by its hashed one.
   * @param {string} name
   */
  linked(name) {
    const text = readFileSync(join(PAGE, name), "utf8");
    return text.replace(/"([^"]*)"/g, (_, quoted) => `"${this.urls.get(quoted) ?? quoted}"`);
  }
}

/** @param {string | Uint8Array} contents */
function hash(contents) {
  return createHash("sha256").update(contents).digest("hex").slice(0, 12);
}

/**
 * @param {string} name
 * @param {Record<string, object>} constants See `globals.d.ts`.
 */
function bundleScript(name, constants) {
  return buildSync({
    entryPoints: [join(PAGE, name)],
    alias: { "gyre-wasm": join(BINDINGS, "gyre.js") },
    define: Object.fromEntries(Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)])),
    target: ["safari16.4", "chrome96", "firefox113"],
    format: "esm",
    bundle: true,
    minify: true,
    write: false,
  }).outputFiles[0].text;
}

// Puts the wasm, the page and the game's files together as a static site.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

import { planBundles } from "./bundles.js";
import { BINDINGS, PAGE, ROOT } from "./paths.js";

const BROWSERS = ["safari16.4", "chrome96", "firefox113"];
const ICONS = ["icon-192.png", "icon-512.png"];
const MANIFEST = "manifest.webmanifest";
const HASH_DIGITS = 12;
/** Stands for the build's id, in `index.html` and in the script, until the page is complete and can be hashed. */
const ID_PLACEHOLDER = "BUILD_ID";

/** How hard to pack, on the scale of 1 to 9 that gzip and xz share. */
export const SMALLEST = 9;
export const QUICKEST = 1;

/**
 * @param {string} folder It is emptied first.
 * @param {{ path: string, files: string[] }} [map] A map to open in place of the title.
 * @param {number} [effort] From `QUICKEST` to `SMALLEST`.
 */
export function writeSite(folder, map, effort = SMALLEST) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const site = new HashedFiles(folder);

  const wasm = site.add("wasm.bin", xz(join(BINDINGS, "gyre_bg.wasm"), effort));
  const bundles = [];
  for (const [name, files] of planBundles(map?.files ?? [])) bundles.push(addBundle(site, name, files, effort));
  const icons = ICONS.map((name) => site.add(name, readFileSync(join(ROOT, "assets", name))));
  const manifest = site.add(MANIFEST, Buffer.from(site.readLinked(MANIFEST)));

  const build = { id: ID_PLACEHOLDER, wasm, bundles, extras: [...icons, manifest], map: map?.path };
  writeFileSync(join(folder, "index.html"), makePage(site, build));
  writeFileSync(join(folder, "service-worker.js"), bundleSource("service-worker.js"));
}

/**
 * @param {string} path
 * @param {number} effort
 */
function xz(path, effort) {
  // The page needs as much memory as the dictionary to unpack it, and one larger than the file gains nothing.
  const options = [`--lzma2=preset=${effort},pb=0,dict=6MiB`, "--threads=1", "--stdout"];
  return execFileSync("xz", [...options, path], { maxBuffer: Infinity });
}

/**
 * Its name does not end in `.gz`, which some servers would have the browser unpack before the page does.
 * @param {HashedFiles} site
 * @param {string} name
 * @param {Map<string, Buffer>} files
 * @param {number} effort
 * @returns {Bundle}
 */
function addBundle(site, name, files, effort) {
  const sizes = Object.fromEntries(Array.from(files, ([path, contents]) => [path, contents.length]));
  const gzipped = gzipSync(Buffer.concat([...files.values()]), { level: effort });
  return { ...site.add(`${name}.bin`, gzipped), sizes };
}

/**
 * The style and the script go inside the page, so that whatever else fails to arrive, the page can say so.
 * @param {HashedFiles} site
 * @param {typeof BUILD} build
 */
function makePage(site, build) {
  const style = bundleSource("style.css");
  const script = bundleSource("main.js", { BUILD: JSON.stringify(build) });
  // A replacement is given as a function so that a `$` in it is taken literally.
  const page = site
    .readLinked("index.html")
    .replace('<link rel="stylesheet" href="style.css" />', () => `<style>${style}</style>`)
    .replace('<script type="module" src="main.js">', () => `<script type="module">${script}`);
  return page.replaceAll(`"${ID_PLACEHOLDER}"`, `"${hashOf(page)}"`);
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
   * @param {Uint8Array} contents
   * @returns {SiteFile}
   */
  add(name, contents) {
    const hash = hashOf(contents);
    const url = name.replace(".", `.${hash}.`);
    writeFileSync(join(this.folder, url), contents);
    this.urls.set(name, url);
    return { url, bytes: contents.length, hash };
  }

  /**
   * One of the page's files, with the plain name of each file added so far replaced by its hashed one.
   * @param {string} name
   */
  readLinked(name) {
    let text = readFileSync(join(PAGE, name), "utf8");
    for (const [plainName, url] of this.urls) text = text.replaceAll(plainName, url);
    return text;
  }
}

/** @param {string | Uint8Array} contents */
function hashOf(contents) {
  return createHash("sha256").update(contents).digest("hex").slice(0, HASH_DIGITS);
}

/**
 * A script with all that it imports, or a style sheet, minified.
 * @param {string} name
 * @param {Record<string, string>} [define] Constants to write into it, as JSON. See `globals.d.ts`.
 */
function bundleSource(name, define) {
  const { outputFiles } = buildSync({
    entryPoints: [join(PAGE, name)],
    alias: { "gyre-wasm": join(BINDINGS, "gyre.js") },
    nodePaths: [join(ROOT, "tools/web/node_modules")],
    define,
    target: BROWSERS,
    format: "esm",
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}

// Sorts the game's files into the bundles that the page fetches.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { isAbsolute, join, posix, resolve } from "node:path";

import { ROOT } from "./paths.js";

/** The same folders as the desktop binary holds. */
const FOLDERS = ["maps", "assets/examples", "assets/music", "assets/sounds", "assets/runs"];
const LEVEL = /^maps\/(?!kit\/)(?<world>[^/]+)\/[^/]+\.tmx$/;
const RUN = /^assets\/runs\/(?<world>[^/]+)\//;
/** The kit of a later world. */
const LATER_ART = /^maps\/kit\/(?<world>ember|neon|gyre|beyond)\//;
const IMAGE = /<image [^>]*source="(?<path>[^"]+)"/g;
const FLIP_FLAGS = 0xf0000000;
const MUSIC = /^assets\/music\/(?<piece>.*)\.ogg$/;
/** Tiled writes a map's own properties before all of these. */
const MAP_CONTENTS = /<(tileset|group|layer|objectgroup|imagelayer)\b/;

/** The campaign, in order, as `<world>/<nn>-<name>`. */
export const LEVELS = filesIn("maps").flatMap((path) => /^maps\/([^/]+\/\d\d-[^/]+)\.tmx$/.exec(path)?.[1] ?? []);

/**
 * The game starts on the first bundle alone. It has the first level, and the head of every level for the menus.
 * @param {string[]} extra More files for the first bundle.
 * @returns {Map<string, Map<string, Buffer>>} By each bundle's name, its files by their paths.
 */
export function planBundles(extra) {
  const paths = FOLDERS.flatMap(filesIn);
  const levels = paths.filter((path) => LEVEL.test(path));
  const first = new Map(extra.map((path) => [path, read(path)]));
  for (const path of levels) first.set(`heads/${path}`, headOf(read(path)));

  const firstRuns = levels[0].replace("maps/", "assets/runs/").replace(".tmx", ".");
  const firstPictures = picturesOf(levels[0]);
  const bundles = new Map([["first", first]]);
  for (const path of paths) {
    const isOfFirstLevel = path === levels[0] || path.startsWith(firstRuns) || firstPictures.has(path);
    const name = isOfFirstLevel ? "first" : bundleOf(path);
    const files = bundles.get(name) ?? new Map();
    files.set(path, read(path));
    bundles.set(name, files);
  }
  return bundles;
}

/** @param {string} path */
function bundleOf(path) {
  const worldOfLevel = (LEVEL.exec(path) ?? RUN.exec(path))?.groups?.world;
  if (worldOfLevel) return `levels-${worldOfLevel}`;
  const worldOfArt = LATER_ART.exec(path)?.groups?.world;
  if (worldOfArt) return worldOfArt;
  if (path.endsWith(".png") && path.startsWith("maps/")) return "dawn";
  if (path.startsWith("assets/examples/")) return "examples";
  const piece = MUSIC.exec(path)?.groups?.piece;
  return piece ? `music-${piece}` : "first";
}

/**
 * What a level of the campaign loads: its image layers, its tilesets' sheets, and the pictures of its tile objects.
 * @param {string} map
 */
function picturesOf(map) {
  const text = read(map).toString();
  const pictures = pathsIn(map, text, IMAGE);
  for (const file of [map, ...new Set(pathsIn(map, text, /template="(?<path>[^"]+)"/g))]) {
    pictures.push(...tilePicturesOf(file));
  }
  return new Set(pictures);
}

/** @param {string} file A map or a template. */
function tilePicturesOf(file) {
  const text = read(file).toString();
  const gids = Array.from(text.matchAll(/ gid="(\d+)"/g), ([, gid]) => Number(gid) & ~FLIP_FLAGS);
  const pictures = [];
  for (const [, firstGid, source] of text.matchAll(/<tileset firstgid="(\d+)" source="([^"]+)"/g)) {
    const tileset = posix.join(file, "..", source);
    const [sheet, ...tiles] = read(tileset).toString().split('<tile id="');
    const usedTiles = tiles.filter((tile) => gids.includes(Number(firstGid) + parseInt(tile)));
    pictures.push(...pathsIn(tileset, sheet + usedTiles.join(), IMAGE));
  }
  return pictures;
}

/**
 * @param {string} file
 * @param {string} text Its contents.
 * @param {RegExp} pattern
 */
function pathsIn(file, text, pattern) {
  return Array.from(text.matchAll(pattern), (match) => posix.join(file, "..", match.groups?.path ?? ""));
}

/**
 * The same map with only its own properties in it.
 * @param {Buffer} map
 */
function headOf(map) {
  const [head] = map.toString().split(MAP_CONTENTS, 1);
  return Buffer.from(`${head}</map>`);
}

/** @param {string} path */
function read(path) {
  return readFileSync(resolve(ROOT, path));
}

/** @param {string} folder */
export function filesIn(folder) {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((path) => !/\/\.|\.tiled-session$/.test(path) && statSync(join(ROOT, path)).isFile())
    .sort();
}

/**
 * Asks `gyre check` what a map is made from. A map with errors is still served, and the game shows them.
 * @param {string} map
 * @returns {{ path: string, files: string[] }}
 */
export function ownMap(map) {
  const path = resolve(map).replaceAll("\\", "/");
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new Error(`There is no map at ${path}.`);
  const args = ["run", "--release", "--quiet", "--", "check", path, "--json"];
  const { stdout } = spawnSync("cargo", args, { cwd: ROOT, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  if (!stdout) throw new Error("`gyre check` did not run.");
  /** @type {{ files: string[], problems: { severity: string, file: string, message: string }[] }} */
  const { files, problems } = JSON.parse(stdout);
  for (const { severity, file, message } of problems) console.error(`${severity}: ${file}: ${message}`);
  const present = files.filter((file) => isAbsolute(file) && statSync(file, { throwIfNoEntry: false })?.isFile());
  return { path, files: [...new Set([path, ...present])] };
}

// Sorts the game's files into the bundles that the page fetches.

import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";

import { ROOT } from "./paths.js";

/** The same folders as the desktop binary holds. */
const FOLDERS = ["maps", "assets/music", "assets/sounds", "assets/runs"];
/** Art that the first world does not use. */
const LATER_ART = /^maps\/kit\/(?<world>ember|neon|gyre)\/.*\.png$/;
const MUSIC = /^assets\/music\/(?<piece>.*)\.ogg$/;

/**
 * @param {string[]} extra More files for the first bundle.
 * @returns {Map<string, string[]>} The paths in each bundle, by its name. The game starts on the first alone.
 */
export function planBundles(extra) {
  const bundles = new Map([["first", [...extra]]]);
  for (const path of FOLDERS.flatMap(filesIn)) {
    const name = bundleOf(path);
    bundles.set(name, [...(bundles.get(name) ?? []), path]);
  }
  return bundles;
}

/** @param {string} path */
function bundleOf(path) {
  const world = LATER_ART.exec(path)?.groups?.world;
  if (world) return world;
  const piece = MUSIC.exec(path)?.groups?.piece;
  return piece ? `music-${piece}` : "first";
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

// The tests' way to the packages that are installed in this folder.

import { execFileSync } from "node:child_process";

import { chromium } from "playwright-core";

export { PNG } from "pngjs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */

/** The system's own Chromium, drawing in software and calling nobody. */
export function launchChromium() {
  return chromium.launch({
    executablePath: findProgram("chromium", "google-chrome", "chromium-browser"),
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-background-networking",
      "--disable-component-update",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

/**
 * The path of the first of these that is on the PATH.
 * @param {string[]} names
 */
export function findProgram(...names) {
  const script = names.map((name) => `command -v ${name}`).join(" || ");
  return execFileSync("sh", ["-c", script], { encoding: "utf8" }).trim();
}

// The tests' way to the packages that are installed in this folder.

import { execFileSync } from "node:child_process";

import { chromium } from "playwright-core";

export { PNG } from "pngjs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */

/** The system's own Chromium, drawing in software and calling nobody. */
export function launchChromium() {
  const find = "command -v chromium || command -v google-chrome || command -v chromium-browser";
  return chromium.launch({
    executablePath: execFileSync("sh", ["-c", find], { encoding: "utf8" }).trim(),
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-background-networking",
      "--disable-component-update",
    ],
  });
}

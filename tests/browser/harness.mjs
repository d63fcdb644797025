// A browser for each test file, and for each test a site, a server and a fresh profile of its own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";

import { launchChromium, PNG } from "../../tools/web/browser.js";
import { LEVELS } from "../../tools/web/bundles.js";
import { CARGO_TARGET, ROOT, SITE } from "../../tools/web/paths.js";
import { QUICKEST, writeSite } from "../../tools/web/site.js";
import { PATIENCE_MS, startServer } from "./network.mjs";

/** @import { TestContext } from "node:test" */
/** @import { Device, Page } from "../../tools/web/browser.js" */

export const LANDSCAPE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
export const PORTRAIT = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const COMPUTER = { viewport: { width: 640, height: 360 } };
/** For tests that do not look at the picture. */
export const TINY = { viewport: { width: 320, height: 280 } };

/** The hero starts between spikes on its left and the goal on its right. */
export const SPIKES_MAP = join(ROOT, "tests/browser/spikes.tmx");

export { LEVELS };
export const LAST_LEVEL = LEVELS[LEVELS.length - 1];

/** It outlasts every test, since a page goes on fetching until its server stops. */
const SCRATCH = mkdtempSync(join(tmpdir(), "gyre-"));
after(() => rmSync(SCRATCH, { recursive: true }));

/** @type {ReturnType<typeof launchChromium> | undefined} Started by the first test that needs it. */
let chromium;
after(async () => (await chromium)?.close());

/**
 * Serves the site and makes a page, which has not yet been sent anywhere. An error in the page fails the test.
 * @param {TestContext} t
 * @param {Device} device
 * @param {string} [folder]
 */
export async function prepare(t, device, folder = SITE) {
  const server = await startServer(folder);
  chromium ??= launchChromium();
  const context = await (await chromium).newContext(device);
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(slowClock);
  await context.addInitScript(paintOnlyForPictures);
  const page = await context.newPage();
  /** @type {string[]} */
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (message) => {
    if (/INVALID_|panicked/.test(message.text())) errors.push(message.text());
  });
  t.after(async () => {
    await context.close();
    server.stopServer();
    assert.deepEqual(errors, []);
  });
  return { page, ...server };
}

export const scratchFolder = () => mkdtempSync(join(SCRATCH, "site-"));

/**
 * Builds a site as `tools/phone --map` does. It is packed less than the real site, so the two have no bundle in common.
 * @param {string} path The map.
 */
export function writeMapSite(path) {
  const folder = scratchFolder();
  writeSite(folder, { path, files: [path] }, QUICKEST);
  return folder;
}

/** @type {string | undefined} */
let sharedRoomSite;

/** A site with a bare room in which nothing can go wrong for the hero. The tests of a file share it, unchanged. */
export function roomSite() {
  sharedRoomSite ??= writeMapSite(join(ROOT, "tests/browser/room.tmx"));
  return sharedRoomSite;
}

/** Painting in software would be most of what a test costs, so it is left out until `screenshot` asks for it. */
function paintOnlyForPictures() {
  const prototype = WebGL2RenderingContext.prototype;
  for (const name of /** @type {const} */ (["clear", "drawElements"])) {
    const paint = prototype[name];
    prototype[name] = function (/** @type {unknown[]} */ ...args) {
      if (document.body.dataset.painting) Reflect.apply(paint, this, args);
    };
  }
}

/** On a busy machine the game slows down with its frames, so the hero cannot outrun the test. */
function slowClock() {
  const request = window.requestAnimationFrame;
  let time = 0;
  let last = 0;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      time += Math.min(now - last, 1000 / 15);
      last = now;
      callback(time);
    });
}

/**
 * Waits until the hero is standing in the bare room.
 * @param {TestContext} t
 * @param {Device} device
 * @param {() => void} [setUp] Runs in the page before the game does.
 */
export async function playRoom(t, device, setUp) {
  const { page, url } = await prepare(t, device, roomSite());
  if (setUp) await page.addInitScript(setUp);
  await page.goto(url);
  await until(page, (state) => state.screen === "play" && state.grounded);
  return page;
}

/** @param {Page} page */
export const stateOf = (page) => page.evaluate(() => window.gyre.state());

/**
 * Tries the condition after every frame. It runs in the page, so all that it knows of the test is `given`.
 * @param {Page} page
 * @param {(state: Record<string, any>, given: any) => boolean} condition
 * @param {unknown} [given]
 */
export async function until(page, condition, given) {
  try {
    await page.waitForFunction(`window.gyre && (${condition})(gyre.state(), ${JSON.stringify(given)})`);
  } catch {
    assert.fail(`Never true: ${condition}\nLast state: ${JSON.stringify(await stateOf(page))}`);
  }
}

/**
 * @param {Page} page
 * @param {string} screen
 */
export function untilScreen(page, screen) {
  return until(page, (state, screen) => state.screen === screen && state.frames > 0, screen);
}

/**
 * @param {Page} page
 * @param {string} text
 */
export function untilNotice(page, text) {
  return until(page, (state, text) => state.notices?.join().includes(text), text);
}

/**
 * Waits for the words of the title screen's note about offline play, whether or not it is showing.
 * @param {Page} page
 * @param {string} text
 */
export function untilOfflineNote(page, text) {
  return page.locator("#offline", { hasText: text }).waitFor({ state: "attached" });
}

/** For `addInitScript`. Shortens the page's long waits, and lets `passSeconds` run its once-a-second timers. */
export function hurryTimers() {
  const { setTimeout, setInterval } = window;
  Object.assign(window, {
    setTimeout: (/** @type {() => void} */ callback, delay = 0) => setTimeout(callback, Math.min(delay, 300)),
    setInterval(/** @type {() => void} */ callback, delay = 0) {
      if (delay === 1000) document.addEventListener("second", callback);
      return setInterval(callback, delay);
    },
  });
}

/**
 * Needs `hurryTimers`.
 * @param {Page} page
 * @param {number} seconds
 */
export function passSeconds(page, seconds) {
  return page.evaluate((seconds) => {
    for (let second = 0; second < seconds; second += 1) document.dispatchEvent(new Event("second"));
  }, seconds);
}

/** @param {Page} page */
export async function screenshot(page) {
  await page.evaluate(async () => {
    document.body.dataset.painting = "on";
    const { frames } = window.gyre.state();
    while (window.gyre.state().frames === frames) await new Promise(requestAnimationFrame);
    delete document.body.dataset.painting;
  });
  return PNG.sync.read(await page.screenshot());
}

/**
 * Runs the desktop binary, and returns what it prints.
 * @param {string[]} args
 */
export function gyre(...args) {
  return execFileSync(resolve(ROOT, CARGO_TARGET, "release/gyre"), args, { cwd: ROOT, encoding: "utf8" });
}

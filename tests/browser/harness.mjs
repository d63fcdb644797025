// A browser for each test file, and for each test a site, a server and a fresh profile of its own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";

import { launchChromium, PNG } from "../../tools/web/browser.js";
import { filesIn } from "../../tools/web/bundles.js";
import { CARGO_TARGET, ROOT, SITE } from "../../tools/web/paths.js";
import { serve } from "../../tools/web/server.js";
import { writeSite } from "../../tools/web/site.js";

/** @import { TestContext } from "node:test" */
/** @import { Device, Page } from "../../tools/web/browser.js" */

export const LANDSCAPE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
export const PORTRAIT = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const COMPUTER = { viewport: { width: 640, height: 360 } };

/** The campaign, in order, as `<world>/<nn>-<name>`. */
export const LEVELS = filesIn("maps").flatMap((path) => /^maps\/([^/]+\/\d\d-[^/]+)\.tmx$/.exec(path)?.[1] ?? []);

/** Milliseconds. Tests wait for what they expect, so this only ends those that have already failed. */
const PATIENCE = 60_000;
/** Every test runs the site from a sub-path. */
const BASE = "/games/gyre/";

/** It outlasts every test, since a service worker goes on fetching until its server stops. */
const SCRATCH = mkdtempSync(join(tmpdir(), "gyre-"));
after(() => rmSync(SCRATCH, { recursive: true }));

const browser = await launchChromium();
after(() => browser.close());

/**
 * Serves the site and makes a page, which has not yet been sent anywhere. An error in the page fails the test.
 * @param {TestContext} t
 * @param {Device} device
 * @param {string} [folder]
 */
export async function prepare(t, device, folder = SITE) {
  /** @type {{ name: string, bytes: number }[]} */
  const sent = [];
  const onSent = (/** @type {string} */ name, /** @type {number} */ bytes) => sent.push({ name, bytes });
  const { server, port } = await serve(folder, { host: "127.0.0.1", port: 0, base: BASE, onSent });
  const stopServer = () => server.close().closeAllConnections();
  const context = await browser.newContext(device);
  context.setDefaultTimeout(PATIENCE);
  const page = await context.newPage();
  /** @type {string[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => /INVALID_|panicked/.test(message.text()) && errors.push(message.text()));
  t.after(async () => {
    await context.close();
    stopServer();
    assert.deepEqual(errors, []);
  });
  return { page, url: `http://127.0.0.1:${port}${BASE}`, sent, stopServer };
}

export const scratchFolder = () => mkdtempSync(join(SCRATCH, "site-"));

/**
 * Builds a site as `tools/phone --map` does, for a bare room in which nothing can go wrong for the hero.
 * @param {string} folder
 */
export function writeRoomSite(folder) {
  const path = join(ROOT, "tests/browser/room.tmx");
  writeSite(folder, { path, files: [path] });
  return folder;
}

/** On a busy machine the game slows down with its frames, so the hero cannot outrun the test. */
function slowClock() {
  const request = window.requestAnimationFrame;
  let [time, last] = [0, 0];
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      [time, last] = [time + Math.min(now - last, 1000 / 15), now];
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
  const { page, url } = await prepare(t, device, writeRoomSite(scratchFolder()));
  await page.addInitScript(slowClock);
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

/** @param {Page} page */
export async function screenshot(page) {
  return PNG.sync.read(await page.screenshot());
}

/**
 * Runs the desktop binary, and returns what it prints.
 * @param {string[]} args
 */
export function gyre(...args) {
  return execFileSync(resolve(ROOT, CARGO_TARGET, "release/gyre"), args, { cwd: ROOT, encoding: "utf8" });
}

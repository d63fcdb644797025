// What is fetched and when, offline play, and updates.

import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { SITE } from "../../tools/web/paths.js";
import { LANDSCAPE, LEVELS, PORTRAIT, prepare, scratchFolder, until, writeRoomSite } from "./harness.mjs";

/** @import { Page } from "../../tools/web/browser.js" */

const BUDGET_BYTES = 2_500_000;
const LAST_LEVEL = LEVELS[LEVELS.length - 1];

/**
 * Waits until the newest cache holds the page and these files.
 * @param {Page} page
 * @param {string[]} names
 */
function untilKept(page, names) {
  return page.evaluate(async (names) => {
    await navigator.serviceWorker.ready;
    for (;;) {
      const cacheName = (await caches.keys()).at(-1);
      const kept = await Promise.all([".", ...names].map((name) => caches.match(name, { cacheName })));
      if (kept.every(Boolean) && navigator.serviceWorker.controller) return;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }, names);
}

/** @param {string} folder */
const hashedFiles = (folder) => readdirSync(folder).filter((name) => name.split(".").length > 2);

test("one tap leads from the title to the first level, within the budget", async (t) => {
  const { page, url, sent } = await prepare(t, LANDSCAPE);
  await page.goto(url);
  await until(page, (state) => state.screen === "title" && state.frames > 0);
  await untilKept(page, []);
  await page.touchscreen.tap(422, 195);
  await until(page, (state) => state.screen === "play" && state.tick > 0);

  // Music is asked for only at the tap, and the next test shows that nothing waits for it.
  const bytes = sent.filter((file) => !file.name.startsWith("music-")).reduce((sum, file) => sum + file.bytes, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= BUDGET_BYTES, JSON.stringify(sent));
});

test("play does not wait for music", async (t) => {
  const { page, url } = await prepare(t, LANDSCAPE);
  await page.context().route("**/music-*", () => {});
  await page.goto(url);
  await until(page, (state) => state.screen === "title" && state.frames > 0);
  await page.touchscreen.tap(422, 195);
  await until(page, (state) => state.screen === "play" && state.tick > 60);
});

for (const [name, device] of Object.entries({ landscape: LANDSCAPE, portrait: PORTRAIT })) {
  test(`after one play the whole game works offline, in ${name}`, { timeout: 180_000 }, async (t) => {
    const { page, url, stopServer } = await prepare(t, device);
    await page.goto(`${url}?level=${LEVELS[0]}`);
    await untilKept(page, hashedFiles(SITE));
    stopServer();
    await page.context().setOffline(true);
    await page.goto(`${url}?level=${LAST_LEVEL}`);
    await until(page, (state) => state.screen === "play" && state.tick > 0);
  });
}

test("a new build replaces the old at the next load, and then offline too", { timeout: 180_000 }, async (t) => {
  const folder = scratchFolder();
  cpSync(SITE, folder, { recursive: true });
  const { page, url, stopServer } = await prepare(t, LANDSCAPE, folder);
  await page.goto(url);
  await until(page, (state) => state.screen === "title");
  await untilKept(page, []);

  // This build differs in opening a map, so the screen tells which of the two is running.
  writeRoomSite(folder);
  await page.reload();
  await until(page, (state) => state.screen === "play");
  await untilKept(page, hashedFiles(folder));
  stopServer();
  await page.reload();
  await until(page, (state) => state.screen === "play");
});

test("art that fails to arrive is reported, and fetched again later", async (t) => {
  const { page, url } = await prepare(t, { ...LANDSCAPE, serviceWorkers: "block" });
  await page.goto(url);
  await until(page, (state) => state.screen === "title");
  const run = () => page.evaluate((level) => window.gyre.run(level, "5 -"), LAST_LEVEL);
  await page.context().setOffline(true);
  await assert.rejects(run, /could not be downloaded/);

  await page.context().setOffline(false);
  // The library forgets a failure on a timer of its own, which was set before this longer one.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 2100)));
  assert.equal((await run()).ticks, 5);
});

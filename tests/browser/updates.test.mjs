// An update never takes away a game that worked.
//
// The old build is the real site, which opens on the title. The new one opens in the bare room, so the screen tells
// which of the two is running.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT, SITE } from "../../tools/web/paths.js";
import { writeSite } from "../../tools/web/site.js";
import {
  hurryTimers,
  LAST_LEVEL,
  LEVELS,
  passSeconds,
  prepare,
  roomSite,
  scratchFolder,
  TINY,
  untilOfflineNote,
  untilScreen,
} from "./harness.mjs";
import { FAULTS } from "./network.mjs";

/** @import { TestContext } from "node:test" */
/** @import { Page } from "../../tools/web/browser.js" */

/**
 * Serves a folder that is empty until a build is published to it.
 * @param {TestContext} t
 */
async function prepareHost(t) {
  const folder = scratchFolder();
  const visit = await prepare(t, TINY, folder);
  await visit.page.addInitScript(hurryTimers);
  /** @param {string} build */
  function publish(build) {
    rmSync(folder, { recursive: true });
    cpSync(build, folder, { recursive: true });
  }
  return { ...visit, publish };
}

/**
 * The browser keeps the whole of the old build, and then the new one is published.
 * @param {TestContext} t
 */
async function prepareUpdate(t) {
  const host = await prepareHost(t);
  host.publish(SITE);
  await host.page.goto(`${host.url}?level=${LEVELS[0]}`);
  await untilOfflineNote(host.page, "Ready to play offline");
  host.publish(roomSite());
  return host;
}

/** @param {Page} page */
async function assertLastWorldOpens(page) {
  const summary = await page.evaluate((level) => window.gyre.run(level, "5 -"), LAST_LEVEL);
  assert.equal(summary.ticks, 5);
}

/**
 * The names in every cache.
 * @param {Page} page
 */
function keptNames(page) {
  return page.evaluate(async () => {
    const names = [];
    for (const cacheName of await caches.keys()) {
      const cache = await caches.open(cacheName);
      for (const { url } of await cache.keys()) names.push(url.slice(url.lastIndexOf("/") + 1));
    }
    return names;
  });
}

/** @param {string} folder */
const bundlesIn = (folder) => readdirSync(folder).filter((name) => name.endsWith(".bin"));

test("a new build replaces the old at the next load, and offline too, with every world", async (t) => {
  const { page, url, publish, stopServer } = await prepareUpdate(t);
  await page.goto(url);
  await untilScreen(page, "play");
  await untilOfflineNote(page, "Ready to play offline");

  // The files of the build before last are deleted.
  const third = scratchFolder();
  writeSite(third, undefined, 2);
  publish(third);
  await page.goto(url);
  await untilScreen(page, "title");
  await untilOfflineNote(page, "Ready to play offline");
  const kept = (await keptNames(page)).filter((name) => name.endsWith(".bin"));
  assert.deepEqual(new Set(kept), new Set([...bundlesIn(roomSite()), ...bundlesIn(third)]));

  stopServer();
  await page.reload();
  await untilScreen(page, "title");
  await assertLastWorldOpens(page);
});

test("while any file of a new build fails, the old one runs, online and offline", async (t) => {
  const { page, url, spoil } = await prepareUpdate(t);
  const mends = [spoil(/^wasm/, FAULTS.cutOff), spoil(/^gyre/, FAULTS.errorPage)];
  for (const mend of mends) {
    await page.goto(url);
    await untilScreen(page, "title");
    await assertLastWorldOpens(page);

    const reconnect = spoil(/./, FAULTS.unavailable);
    await page.reload();
    await untilScreen(page, "title");
    await assertLastWorldOpens(page);
    reconnect();
    mend();
  }
  await page.reload();
  await untilScreen(page, "play");
});

test("an update that stalls can be skipped, and otherwise gives way to the old build", async (t) => {
  const { page, url, spoil, untilRequested } = await prepareUpdate(t);
  spoil(/^wasm/, FAULTS.neverAnswer);
  await page.goto(url);
  // The first request was the old build's.
  for (const times of [2, 3]) {
    await untilRequested(/^wasm/, times);
    await passSeconds(page, 11);
  }
  await untilScreen(page, "title");

  await page.reload();
  await page.getByRole("button", { name: "Play without updating" }).click();
  await untilScreen(page, "title");
  await page.keyboard.press("Enter");
  await untilScreen(page, "play");
});

test("a new build that this browser cannot run does not replace one that it can", async (t) => {
  const { page, url, stopServer } = await prepareUpdate(t);
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    /** @param {[BufferSource, WebAssembly.Imports]} args */
    const refuseRoomSite = (...args) => {
      const isNewBuild = document.scripts[0].text.includes("room.tmx");
      return isNewBuild ? Promise.reject(new WebAssembly.CompileError("Too new")) : instantiate(...args);
    };
    Object.assign(WebAssembly, { instantiate: refuseRoomSite });
  });
  await page.goto(url);
  await untilScreen(page, "title");
  stopServer();
  await page.reload();
  await untilScreen(page, "title");
});

/**
 * A site with the first release's service worker and names of files. Its worlds are the real site's, as if they had not
 * changed since, and its script only has them kept.
 */
function writeFirstRelease() {
  const folder = scratchFolder();
  const later = bundlesIn(SITE).filter((name) => !/^(wasm|first)/.test(name));
  for (const name of later) cpSync(join(SITE, name), join(folder, name));
  const script = "main.000000000001.js";
  writeFileSync(join(folder, "index.html"), `<!doctype html><script type="module" src="${script}"></script>`);
  writeFileSync(
    join(folder, script),
    `window.gyre = { state: () => ({ screen: "first release", frames: 1 }) };
     navigator.serviceWorker.register("service-worker.js").catch(() => {});
     (await navigator.serviceWorker.ready).active.postMessage("keep everything");`,
  );
  const site = JSON.stringify({ id: "000000000002", script, first: [script], later });
  const worker = readFileSync(join(ROOT, "tests/browser/first-release-worker.js"), "utf8");
  writeFileSync(join(folder, "service-worker.js"), `const SITE = ${site};\n${worker}`);
  return { folder, later, script };
}

test("the first release, with an error page kept as a world, runs until an update is whole", async (t) => {
  const { page, url, publish, spoil, stopServer } = await prepareHost(t);
  const firstRelease = writeFirstRelease();
  publish(firstRelease.folder);
  const mendWorld = spoil(/^gyre/, FAULTS.errorPage);
  await page.goto(url);
  while ((await keptNames(page)).filter((name) => name.endsWith(".bin")).length < firstRelease.later.length);
  mendWorld();

  // First under its own worker, and then under the new one.
  publish(SITE);
  const mendWasm = spoil(/^wasm/, FAULTS.unavailable);
  const mendWorker = spoil(/^service-worker/, FAULTS.unavailable);
  await page.reload();
  await untilScreen(page, "first release");
  await page.evaluate(() =>
    navigator.serviceWorker.addEventListener("controllerchange", () => (document.title = "New")),
  );
  mendWorker();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await page.waitForFunction(() => document.title === "New");
  const reconnect = spoil(/./, FAULTS.unavailable);
  await page.reload();
  await untilScreen(page, "first release");

  reconnect();
  mendWasm();
  await page.reload();
  await untilScreen(page, "title");
  await untilOfflineNote(page, "Ready to play offline");
  stopServer();
  await page.reload();
  await untilScreen(page, "title");
  await assertLastWorldOpens(page);
  assert.ok(!(await keptNames(page)).includes(firstRelease.script));
});

test("an update works under the first release's worker, while the new worker cannot be had", async (t) => {
  const { page, url, publish, spoil, stopServer } = await prepareHost(t);
  publish(writeFirstRelease().folder);
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  publish(SITE);
  spoil(/^service-worker/, FAULTS.unavailable);
  await page.goto(`${url}?level=${LEVELS[0]}`);
  await untilOfflineNote(page, "Ready to play offline");
  stopServer();
  await page.reload();
  await untilScreen(page, "first release");
});

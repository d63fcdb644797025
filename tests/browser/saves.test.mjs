// Progress in the browser's storage: two tabs, a full store, persistence, and Export and Import.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT } from "../../tools/web/paths.js";
import { buttonsOf, handsOn, nextFrame, pointOf } from "./hands.mjs";
import {
  LANDSCAPE,
  prepare,
  scratchFolder,
  SPIKES_MAP,
  TINY,
  untilNotice,
  untilScreen,
  writeMapSite,
} from "./harness.mjs";

/** @import { TestContext } from "node:test" */
/** @import { Page } from "../../tools/web/browser.js" */

/** The Rust tests hold the desktop's Export to this very file. */
const DESKTOP_EXPORT = join(ROOT, "tests/fixtures/v1/export.json");

const spikesSite = writeMapSite(SPIKES_MAP);

/**
 * The record of each level, by its key.
 * @param {Page} page
 * @returns {Promise<Record<string, any>>}
 */
function storedLevels(page, file = "progress.json") {
  return page.evaluate((file) => JSON.parse(localStorage.getItem(`gyre/${file}`) ?? "{}").levels ?? {}, file);
}

/** @param {Record<string, any>} levels */
const hasWin = (levels) => Object.values(levels).some((record) => record.best_ticks > 0);

/** @param {Page} page */
async function rollToGoal(page) {
  await untilScreen(page, "play");
  await page.keyboard.down("ArrowRight");
  await untilScreen(page, "results");
  await page.keyboard.up("ArrowRight");
}

/**
 * Taps from the title to the screen of Export and Import.
 * @param {Page} page
 */
async function openTransfer(page) {
  const hands = await handsOn(page);
  const [, , settings] = await buttonsOf(page, "title");
  await hands.tap(pointOf(settings));
  // The last button is Back.
  const [transfer] = (await buttonsOf(page, "settings")).slice(-2);
  await hands.tap(pointOf(transfer));
  const [exportButton, importButton] = await buttonsOf(page, "transfer");
  return {
    async exportFile() {
      const [download] = await Promise.all([page.waitForEvent("download"), hands.tap(pointOf(exportButton))]);
      assert.equal(download.suggestedFilename(), "gyre-progress.json");
      return download.path();
    },
    /** @param {string} path */
    async importFile(path) {
      const choosing = page.waitForEvent("filechooser");
      // The test's own listener takes a moment to reach the browser.
      await nextFrame(page);
      await hands.tap(pointOf(importButton));
      await (await choosing).setFiles(path);
    },
  };
}

/** @param {TestContext} t */
async function openTransferInFreshProfile(t) {
  const { page, url } = await prepare(t, LANDSCAPE);
  await page.goto(url);
  return { page, ...(await openTransfer(page)) };
}

test("two tabs that each finish a level keep both records, in both copies", async (t) => {
  const otherMap = join(scratchFolder(), "other.tmx");
  writeFileSync(otherMap, readFileSync(SPIKES_MAP, "utf8").replace("#203060", "#603020"));
  const folder = scratchFolder();
  cpSync(spikesSite, folder, { recursive: true });
  const { page: firstTab, url } = await prepare(t, TINY, folder);
  await firstTab.goto(url);
  await untilScreen(firstTab, "play");
  cpSync(writeMapSite(otherMap), folder, { recursive: true });
  const secondTab = await firstTab.context().newPage();
  await secondTab.goto(url);
  await untilScreen(secondTab, "play");

  await Promise.all([firstTab, secondTab].map(rollToGoal));
  const untilBothAreStored = () =>
    firstTab.waitForFunction(() => {
      const copies = ["gyre/progress.json", "gyre/progress.backup.json"].map((name) => localStorage.getItem(name));
      const records = copies.flatMap((copy) => Object.values(JSON.parse(copy ?? "{}").levels ?? {}));
      return records.filter((record) => record.best_ticks > 0).length === 4;
    });
  await untilBothAreStored();

  // A race that takes a record out is put right by the tab that hears of it.
  await firstTab.evaluate(() => {
    const progress = JSON.parse(localStorage.getItem("gyre/progress.json") ?? "");
    delete progress.levels[Object.keys(progress.levels)[0]];
    localStorage.setItem("gyre/progress.json", JSON.stringify(progress));
    localStorage.setItem("gyre/progress.backup.json", JSON.stringify(progress));
  });
  await untilBothAreStored();
});

test("a win is exported and imported into a fresh profile, and persistent storage is asked for once", async (t) => {
  const { page, url } = await prepare(t, LANDSCAPE, spikesSite);
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      document.body.dataset.asked = `${document.body.dataset.asked ?? ""}[${window.gyre.state().screen}]`;
      return false;
    };
  });
  await page.goto(url);
  await rollToGoal(page);
  // The results take no press until their time has counted up.
  while ((await nextFrame(page)).screen !== "title") await page.keyboard.press("Escape");
  const { exportFile } = await openTransfer(page);
  const exported = await exportFile();
  await untilNotice(page, "Saved as gyre-progress.json");
  assert.equal(await page.getAttribute("body", "data-asked"), "[results]");

  const fresh = await openTransferInFreshProfile(t);
  await fresh.importFile(exported);
  await untilNotice(fresh.page, "something new in 1 level");
  const levels = await storedLevels(fresh.page);
  assert.ok(hasWin(levels));
  assert.deepEqual(levels, await storedLevels(page));
});

test("the desktop's export goes in and comes out whole, and another file changes nothing", async (t) => {
  const { page, exportFile, importFile } = await openTransferInFreshProfile(t);
  const original = JSON.parse(readFileSync(DESKTOP_EXPORT, "utf8"));
  await importFile(DESKTOP_EXPORT);
  await untilNotice(page, "something new in 2 levels");
  await importFile(DESKTOP_EXPORT);
  await untilNotice(page, "nothing new");
  await importFile(SPIKES_MAP);
  await untilNotice(page, "cannot be imported");
  assert.deepEqual(await storedLevels(page), original.progress.levels);
  assert.deepEqual(JSON.parse(readFileSync(await exportFile(), "utf8")), original);
});

/**
 * Leaves no room in the browser's real storage, by one item with this key.
 * @param {Page} page
 * @param {string} key
 */
function fillStorage(page, key) {
  return page.evaluate((key) => {
    let filler = "";
    for (let step = 2 ** 23; step >= 1; step /= 2) {
      try {
        localStorage.setItem(key, filler + " ".repeat(step));
        filler += " ".repeat(step);
      } catch {
        // A smaller step may still fit.
      }
    }
  }, key);
}

test("when ghosts fill the storage, one is removed and the win is saved", async (t) => {
  const { page, url } = await prepare(t, TINY, spikesSite);
  await page.goto(url);
  await untilScreen(page, "play");
  await fillStorage(page, "gyre/ghost-0123456789abcdef.json");
  await rollToGoal(page);
  await untilNotice(page, "a ghost has been removed");
  assert.ok(hasWin(await storedLevels(page)));
});

test("when another page fills the storage, the player is told, and the win is saved once there is room", async (t) => {
  const { page, url } = await prepare(t, TINY, spikesSite);
  await page.goto(url);
  await untilScreen(page, "play");
  await fillStorage(page, "another page's");
  await rollToGoal(page);
  await untilNotice(page, "storage is full");
  assert.deepEqual(await storedLevels(page), {});

  await page.evaluate(() => localStorage.removeItem("another page's"));
  await untilNotice(page, "has now been saved");
  assert.ok(hasWin(await storedLevels(page, "progress.backup.json")));
});

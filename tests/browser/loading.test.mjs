// The first visit: what is fetched, and what the player sees when a file fails or stalls.

import assert from "node:assert/strict";
import { test } from "node:test";

import { planBundles } from "../../tools/web/bundles.js";
import {
  hurryTimers,
  LANDSCAPE,
  LAST_LEVEL,
  LEVELS,
  passSeconds,
  prepare,
  stateOf,
  TINY,
  until,
  untilOfflineNote,
  untilScreen,
} from "./harness.mjs";
import { FAULTS } from "./network.mjs";

/** @import { Page } from "../../tools/web/browser.js" */

const BUDGET_BYTES = 2_000_000;
const LATER_BUNDLES = /^(?!wasm\.|first\.).*\.bin$/;
/** Longer than the page waits for a download that has stalled. */
const STALL_SECONDS = 11;

/** @param {Page} page */
const tryAgain = (page) => page.getByRole("button", { name: "Try again" }).click();
/** @param {Page} page */
const untilNotDownloaded = (page) => page.getByText("could not be downloaded").waitFor();

test("one tap leads from the title to the first level, within the budget", async (t) => {
  const { page, url, sent, spoil } = await prepare(t, LANDSCAPE);
  // These are never sent, so play cannot have waited for them.
  spoil(LATER_BUNDLES, FAULTS.neverAnswer);
  await page.goto(url);
  await untilScreen(page, "title");
  await untilOfflineNote(page, "Play once");
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.touchscreen.tap(422, 195);
  await until(page, (state) => state.screen === "play");

  const bytes = sent.reduce((sum, file) => sum + file.bytes, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= BUDGET_BYTES, JSON.stringify(sent));
});

test("play waits for no music, icon, manifest or service worker", async (t) => {
  const { page, url, spoil } = await prepare(t, TINY);
  spoil(/^(music-|icon-|manifest|service-worker)/, FAULTS.neverAnswer);
  await page.goto(url, { waitUntil: "commit" });
  await untilScreen(page, "title");
  await page.keyboard.press("Enter");
  await untilScreen(page, "play");
  await page.keyboard.down("ArrowRight");
  await until(page, (state) => state.screen === "play" && state.tick > 60);
});

test("the world map has every level before any but the first has arrived", async (t) => {
  const { page, url, spoil } = await prepare(t, TINY);
  spoil(LATER_BUNDLES, FAULTS.neverAnswer);
  await page.addInitScript(
    (key) => {
      localStorage.setItem("gyre/progress.json", JSON.stringify({ version: 1, levels: { [key]: { medal: "gold" } } }));
    },
    LAST_LEVEL.replace(/\d+-/g, ""),
  );
  await page.goto(url);
  await untilScreen(page, "title");
  await page.keyboard.press("Enter");
  await until(page, (state, last) => state.screen === "map" && state.selected === last, LEVELS.length - 1);
});

test("during play every level is fetched ahead of need, even where nothing can be kept", async (t) => {
  const { page, url, untilRequested, spoil } = await prepare(t, TINY);
  await page.addInitScript(() => {
    Object.defineProperty(window, "caches", { value: undefined });
    Object.defineProperty(navigator, "serviceWorker", { value: undefined });
  });
  await page.goto(`${url}?level=${LEVELS[0]}`);
  const names = [...planBundles([]).keys()].filter((name) => !name.startsWith("music-"));
  for (const name of names) await untilRequested(new RegExp(`^${name}\\.`), 1);
  spoil(/./, FAULTS.unavailable);
  for (const level of LEVELS) {
    const summary = await page.evaluate((level) => window.gyre.run(level, "1 -"), level);
    assert.equal(summary.ticks, 1, level);
  }
});

test("whichever file the game cannot start without, and however it fails, the page says so", async (t) => {
  const { page, url, spoil } = await prepare(t, TINY);
  await page.addInitScript(hurryTimers);
  // With the other file held back, it can only be this one that the message is about.
  for (const [failing, held] of [
    [/^wasm/, /^first/],
    [/^first/, /^wasm/],
  ]) {
    for (const fault of [FAULTS.unavailable, FAULTS.errorPage, FAULTS.oneWrongByte, FAULTS.cutOff]) {
      const mends = [spoil(failing, fault), spoil(held, FAULTS.neverAnswer)];
      await page.goto(url);
      await untilNotDownloaded(page);
      await page.goto("about:blank");
      for (const mend of mends) mend();
    }
  }
  // The browser's HTTP cache now holds wrong answers, which are marked as good for a year.
  await page.goto(url);
  await untilScreen(page, "title");
});

for (const fault of [FAULTS.stallHalfWay, FAULTS.neverAnswer]) {
  test(`a stalled download shows progress, is asked for again, and is then reported: ${fault.name}`, async (t) => {
    const { page, url, spoil, untilRequested } = await prepare(t, TINY);
    await page.addInitScript(hurryTimers);
    const mend = spoil(/^wasm/, fault);
    await page.goto(url);
    await page.waitForFunction(() => Number(document.querySelector("progress")?.value) > 0);
    assert.ok(await page.getByRole("progressbar").isVisible());
    for (const times of [1, 2]) {
      await untilRequested(/^wasm/, times);
      await passSeconds(page, STALL_SECONDS);
    }
    await untilNotDownloaded(page);
    mend();
    await tryAgain(page);
    await untilScreen(page, "title");
  });
}

test("Try again with no network comes back to the message, and works when the network does", async (t) => {
  const { page, url, spoil, untilRequested } = await prepare(t, TINY);
  const mendWasm = spoil(/^wasm/, FAULTS.unavailable);
  await page.goto(url);
  await untilNotDownloaded(page);

  const mendPage = spoil(/^index/, FAULTS.unavailable);
  await tryAgain(page);
  await untilRequested(/^index/, 2);
  await untilNotDownloaded(page);

  mendPage();
  mendWasm();
  await tryAgain(page);
  await untilScreen(page, "title");
});

test("a page that is itself cut short offers another try", async (t) => {
  const { page, url, spoil } = await prepare(t, TINY);
  const mend = spoil(/^index/, FAULTS.halfPage);
  await page.goto(url);
  const message = page.getByText("has not finished downloading");
  assert.ok(await message.isHidden());
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await message.waitFor();
  mend();
  await tryAgain(page);
  await untilScreen(page, "title");
});

test("a world that fails to arrive is reported, and the very next try fetches it", async (t) => {
  const { page, url, spoil } = await prepare(t, TINY);
  await page.goto(url);
  await untilScreen(page, "title");
  const run = () => page.evaluate((level) => window.gyre.run(level, "5 -"), LAST_LEVEL);
  const mend = spoil(/\.bin$/, FAULTS.errorPage);
  await assert.rejects(run, /could not be downloaded/);
  mend();
  assert.equal((await run()).ticks, 5);
});

test("the game's own Try again opens a level whose world had failed", async (t) => {
  const { page, url, spoil } = await prepare(t, TINY);
  const mend = spoil(/^beyond\./, FAULTS.unavailable);
  await page.goto(`${url}?level=${LAST_LEVEL}`);
  // While the level is on its way, the only button is Back.
  await until(page, (state) => state.screen === "loading" && state.buttons?.length > 1);
  mend();
  const [{ x, y, width, height }] = (await stateOf(page)).buttons;
  await page.mouse.click(x + width / 2, y + height / 2);
  await untilScreen(page, "play");
});

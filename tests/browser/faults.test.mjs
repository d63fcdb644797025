// The page, in a browser that lets it down.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  LANDSCAPE,
  PORTRAIT,
  playRoom,
  prepare,
  screenshot,
  stateOf,
  TINY,
  until,
  untilOfflineNote,
  untilScreen,
} from "./harness.mjs";

/** @import { Page } from "../../tools/web/browser.js" */

/**
 * How many pixels have the hero's mint in them.
 * @param {Page} page
 */
async function mintPixels(page) {
  const { data } = await screenshot(page);
  return data.filter((red, at) => at % 4 === 0 && data[at + 1] > 180 && data[at + 1] > red + 60).length;
}

for (const [name, device] of Object.entries({ landscape: LANDSCAPE, portrait: PORTRAIT })) {
  test(`a lost context pauses the game, and play goes on once it is back, in ${name}`, async (t) => {
    const page = await playRoom(t, device);
    await page.evaluate(async () => {
      const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
      const next = (/** @type {string} */ name) => new Promise((resolve) => canvas.addEventListener(name, resolve));
      const tool = canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context");
      tool?.loseContext();
      await next("webglcontextlost");
      setTimeout(() => tool?.restoreContext(), 100);
      await next("webglcontextrestored");
    });
    await until(page, (state) => state.screen === "pause");
    const { tick } = await stateOf(page);
    await page.keyboard.press("Escape");
    await page.keyboard.down("ArrowLeft");
    await until(page, (state, before) => state.screen === "play" && state.tick > before + 60, tick ?? 0);
    assert.ok((await mintPixels(page)) > 10, "the hero is not drawn");
  });
}

test("it plays where storage is denied", async (t) => {
  const page = await playRoom(t, LANDSCAPE, () => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
    Object.defineProperty(window, "caches", { get });
    Object.defineProperty(navigator, "serviceWorker", { get });
  });
  await page.keyboard.down("ArrowRight");
  await until(page, (state) => state.x > 7);
});

test("it says so when there is no WebGL2", async (t) => {
  const { page, url } = await prepare(t, PORTRAIT);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(url);
  await page.getByText("needs WebGL2").waitFor();
});

test("a fault during play is reported, and Try again starts the game afresh", async (t) => {
  const page = await playRoom(t, TINY);
  // The fault goes on to the console, as does each later call into the broken game.
  await page.evaluate(() => {
    addEventListener("error", (event) => event.preventDefault());
    WebGL2RenderingContext.prototype.clear = () => {
      throw new Error("Broken");
    };
  });
  await page.getByText("stopped because of a fault").waitFor();
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
  await untilScreen(page, "play");
});

test("it plays where storage is full, and does not claim to be ready offline", async (t) => {
  const page = await playRoom(t, TINY, () => {
    Cache.prototype.put = () => Promise.reject(new DOMException("Full", "QuotaExceededError"));
  });
  await untilOfflineNote(page, "Online play only");
});

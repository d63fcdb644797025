// What differs from one phone or pad to the next.

import assert from "node:assert/strict";
import { test } from "node:test";

import { playRoom, PORTRAIT, stateOf, TINY, until, untilScreen } from "./harness.mjs";

test("the screen is kept awake during play, and only then", async (t) => {
  const page = await playRoom(t, TINY, () => {
    let held = 0;
    const count = (/** @type {number} */ change) => {
      held += change;
      document.title = `${held} held`;
    };
    async function request() {
      count(1);
      return { release: async () => count(-1) };
    }
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const untilHeld = (/** @type {number} */ locks) => page.waitForFunction((n) => document.title === `${n} held`, locks);
  const setHidden = (/** @type {boolean} */ value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  await untilHeld(1);
  await page.keyboard.press("Escape");
  await untilHeld(0);
  await page.keyboard.press("Escape");
  await untilHeld(1);
  await setHidden(true);
  await untilHeld(0);
  await untilScreen(page, "pause");
  await setHidden(false);
  await page.keyboard.press("Escape");
  await untilHeld(1);
});

test("on a pad of unknown layout, only the face buttons and a stick that centres count", async (t) => {
  const page = await playRoom(t, TINY);
  /** @param {{ x: number, buttons: number[] }} held */
  async function hold(held) {
    await page.evaluate(({ x, buttons: down }) => {
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) }));
      navigator.getGamepads = () => [/** @type {any} */ ({ index: 0, mapping: "", axes: [x, 0], buttons })];
    }, held);
    const { frames } = await stateOf(page);
    await until(page, (state, before) => state.frames > before + 10, frames);
    return stateOf(page);
  }

  // A pedal at rest, with what on a standard pad would be Start and the D-pad's right.
  const ignored = await hold({ x: -1, buttons: [9, 15] });
  assert.equal(ignored.screen, "play");
  assert.equal(ignored.held, "-");
  assert.equal((await hold({ x: 0, buttons: [0] })).held, "jump");
  assert.equal((await hold({ x: 1, buttons: [] })).held, "right");
});

test("an app on iOS's Home Screen reaches the bottom, though its viewport is short of it", async (t) => {
  const page = await playRoom(t, PORTRAIT, () => (navigator.standalone = true));
  // As iOS does, this takes the status bar from what percentages and fixed boxes are measured against, and not from vh.
  await page.addStyleTag({ content: "html { height: calc(100vh - 59px) !important; transform: scale(1) }" });
  for (const id of ["#screen", "#safe-area"]) {
    const bottom = await page.locator(id).evaluate((element) => element.getBoundingClientRect().bottom);
    assert.equal(bottom, PORTRAIT.viewport.height, id);
  }
});

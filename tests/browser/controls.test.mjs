// Fingers, keys and gamepads, from the browser's own events through to the hero.

import assert from "node:assert/strict";
import { test } from "node:test";

import { COMPUTER, LANDSCAPE, PORTRAIT, playRoom, stateOf, until } from "./harness.mjs";

/** @import { Page } from "../../tools/web/browser.js" */

/** @param {Record<string, any>} state */
const atRest = (state) => state.grounded && Math.abs(state.vx) < 0.2;

/**
 * Returns a function that puts a finger, numbered by its place in the list, on each named control.
 * @param {Page} page
 */
async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  /** @type {(type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", ...names: string[]) => Promise<void>} */
  return async (type, ...names) => {
    const { controls } = await stateOf(page);
    const touchPoints = names
      .map((name) => controls[name])
      .map(({ x, y, width, height }, id) => ({ id, x: x + width / 2, y: y + height / 2 }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
}

/**
 * @param {Page} page
 * @param {{ left: number, top: number, right: number, bottom: number }} area
 */
function untilControlsAreIn(page, area) {
  return until(
    page,
    (state, { left, top, right, bottom }) =>
      ["left", "right", "jump", "slam", "pause"]
        .map((name) => state.controls[name])
        .every(({ x, y, width, height }) => {
          return Math.min(width, height) >= 48 && x >= left && y >= top && x + width <= right && y + height <= bottom;
        }),
    area,
  );
}

for (const [name, device] of Object.entries({ landscape: LANDSCAPE, portrait: PORTRAIT })) {
  test(`two fingers roll and jump at once, slide, and cancel, in ${name}`, async (t) => {
    const page = await playRoom(t, device);
    const touch = await fingers(page);
    await untilControlsAreIn(page, { left: 0, top: 0, right: device.viewport.width, bottom: device.viewport.height });

    const rollsAndJumps = until(page, (state) => state.vx > 5 && !state.grounded);
    await touch("touchStart", "right", "jump");
    await rollsAndJumps;

    const turnsBack = until(page, (state) => state.vx < -5);
    await touch("touchMove", "left", "jump");
    await turnsBack;

    await touch("touchMove", "right", "jump");
    await until(page, (state) => state.x > 20);
    await touch("touchMove", "left", "jump");
    await until(page, (state) => state.vx < -5);
    await touch("touchCancel");
    await until(page, atRest);
    assert.ok((await stateOf(page)).x > 1, "it was the wall that stopped the hero");

    await touch("touchStart", "pause");
    await touch("touchEnd");
    await until(page, (state) => state.screen === "pause");
    assert.deepEqual(await page.evaluate(() => [scrollX, scrollY, visualViewport?.scale]), [0, 0, 1]);
  });
}

test("turning the phone pauses, and the controls follow and keep clear of the notch", async (t) => {
  const page = await playRoom(t, PORTRAIT);
  await page.setViewportSize(LANDSCAPE.viewport);
  await page.evaluate(() => document.getElementById("safe-area")?.style.setProperty("inset", "0 60px 20px"));
  await untilControlsAreIn(page, { left: 60, top: 0, right: 844 - 60, bottom: 390 - 20 });
  assert.equal((await stateOf(page)).screen, "pause");
});

test("keys roll the hero, the first starts the sound, and hiding the page pauses", async (t) => {
  const page = await playRoom(t, COMPUTER, () => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (/** @type {number} */ when) {
      document.body.dataset.sound = this.context.state;
      start.call(this, when);
    };
  });
  assert.equal(await page.getAttribute("body", "data-sound"), null);
  await page.keyboard.down("KeyD");
  await until(page, (state) => state.x > 7 && document.body.dataset.sound === "running");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await until(page, (state) => state.screen === "pause");
});

test("a gamepad that is plugged in during play rolls and pauses", async (t) => {
  const page = await playRoom(t, COMPUTER);
  const hold = (/** @type {{ x: number, button?: number }} */ held) =>
    page.evaluate(({ x, button }) => {
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === button }));
      navigator.getGamepads = () => [null, /** @type {any} */ ({ index: 1, axes: [x, 0], buttons })];
    }, held);
  await hold({ x: 1 });
  await until(page, (state) => state.x > 7);
  await hold({ x: 0, button: 9 });
  await until(page, (state) => state.screen === "pause");
});

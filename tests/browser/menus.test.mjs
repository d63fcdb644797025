// Fingers on the world map, the settings, the touch editor and the gallery.

import assert from "node:assert/strict";
import { test } from "node:test";

import { buttonsOf, handsOn, pointOf, pressKeys } from "./hands.mjs";
import { LANDSCAPE, LEVELS, playRoom, PORTRAIT, prepare, screenshot, stateOf, until, untilScreen } from "./harness.mjs";

/** @import { TestContext } from "node:test" */
/** @import { Device, Page } from "../../tools/web/browser.js" */
/** @import { Point } from "./hands.mjs" */

const SMALL_PORTRAIT = { ...PORTRAIT, viewport: { width: 360, height: 640 } };

/**
 * Opens the title screen, with these files already saved.
 * @param {TestContext} t
 * @param {Device} device
 * @param {Record<string, object>} saves
 */
async function openTitle(t, device, saves) {
  const { page, url } = await prepare(t, device);
  await page.addInitScript((saves) => {
    for (const [name, contents] of Object.entries(saves)) {
      localStorage.setItem(`gyre/${name}.json`, JSON.stringify({ version: 1, ...contents }));
    }
  }, saves);
  await page.goto(url);
  return { page, buttons: await buttonsOf(page, "title"), hands: await handsOn(page) };
}

/**
 * Waits for the hero to have ridden up to a gate, and returns where the gates are, by their indices.
 * @param {Page} page
 * @param {number} index
 */
async function gatesFrom(page, index) {
  await until(page, (state, index) => state.screen === "map" && state.selected === index, index);
  await page.evaluate(async (index) => {
    let lastWidth = Infinity;
    for (;;) {
      await new Promise(requestAnimationFrame);
      const width = window.gyre.state().gates[index]?.width;
      if (Math.abs(width - lastWidth) < 0.1) return;
      lastWidth = width;
    }
  }, index);
  return (await stateOf(page)).gates;
}

/**
 * The brightest channel of a pixel of the page, from 0 to 255.
 * @param {Awaited<ReturnType<typeof screenshot>>} picture
 * @param {Point} point
 */
function brightness({ data, width }, { x, y }) {
  const start = (Math.round(y) * width + Math.round(x)) * 4;
  return Math.max(...data.subarray(start, start + 3));
}

test("the world map in portrait", async (t) => {
  const keys = LEVELS.slice(0, 2).map((name) => name.replace(/\d+-/g, ""));
  const levels = Object.fromEntries(keys.map((key) => [key, { medal: "gold" }]));
  const { page, buttons, hands } = await openTitle(t, PORTRAIT, { progress: { levels } });
  await hands.tap(pointOf(buttons[0]));
  const [card] = await buttonsOf(page, "map");

  await t.test("a swipe across the card starts nothing, and a diagonal one moves the selection", async () => {
    const start = pointOf(card);
    const sideRoad = LEVELS.indexOf("1-dawn-works/09-mill-race");
    assert.equal((await hands.swipe(start, { ...start, x: start.x + 60 })).selected, sideRoad);
    assert.equal((await hands.swipe(start, { ...start, x: start.x + 60 })).selected, 1);
    assert.equal((await hands.swipe({ x: 250, y: 300 }, { x: 295, y: 342 })).selected, 0);
  });

  await t.test("a tap on another gate chooses it, and a tap on the chosen gate starts it", async () => {
    const fromFirst = await gatesFrom(page, 0);
    await hands.tap(pointOf(fromFirst[1]));
    const fromSecond = await gatesFrom(page, 1);

    // The gate's white number is at its middle, on a dark disc.
    const picture = await screenshot(page);
    const across = Array.from({ length: 30 }, (_, step) => pointOf(fromSecond[1], 0.35 + step / 100));
    const brightnesses = across.map((point) => brightness(picture, point));
    assert.ok(Math.max(...brightnesses) > 240 && Math.min(...brightnesses) < 130, brightnesses.join());

    await hands.tap(pointOf(fromSecond[1]));
    await untilScreen(page, "play");
    await pressKeys(page, "Escape ArrowUp Enter");
    await untilScreen(page, "map");
    assert.equal((await stateOf(page)).selected, 1);
  });
});

test("the settings and the touch editor", async (t) => {
  const page = await playRoom(t, { ...LANDSCAPE, viewport: { width: 700, height: 330 } });
  const hands = await handsOn(page);
  const savedSettings = () => page.evaluate(() => JSON.parse(localStorage.getItem("gyre/settings.json") ?? "{}"));
  await pressKeys(page, "Escape ArrowDown ArrowDown Enter");

  await t.test("Esc goes back to the button that opened the settings", async () => {
    await pressKeys(page, "Escape Enter");
    assert.equal((await stateOf(page)).screen, "settings");
  });

  await t.test("binding Jump to R gives Restart one key, and says so", async () => {
    await pressKeys(page, "ArrowLeft ArrowLeft");
    const [, , , jump] = (await stateOf(page)).buttons;
    await hands.swipe(pointOf(jump));
    await pressKeys(page, "KeyR");
    assert.deepEqual((await stateOf(page)).notices, ["R was taken from Restart, which now has Space"]);
    await pressKeys(page, "Escape Enter");
    assert.deepEqual((await savedSettings()).keys.restart, ["Space"]);
  });

  await pressKeys(page, "ArrowLeft ArrowDown ArrowDown ArrowDown ArrowRight Enter");
  await buttonsOf(page, "touch_editor");

  await t.test("a drag keeps the pair that it began with", async () => {
    const { controls } = await stateOf(page);
    const left = pointOf(controls.left);
    await hands.swipe(left, { ...left, x: left.x + 120 });
    const path = [390, 350, 310, 260].map((x) => ({ x, y: 280 }));
    assert.deepEqual((await hands.swipe(...path)).controls, controls);
  });

  await t.test("a tap on a slider's number changes nothing", async () => {
    const { controls, buttons } = await stateOf(page);
    assert.deepEqual((await hands.swipe(pointOf(buttons[0], 0.93))).controls, controls);
  });

  await t.test("in portrait each step of Size shows", async () => {
    await page.setViewportSize(SMALL_PORTRAIT.viewport);
    await until(page, (state) => state.controls.jump.y > 400);
    for (let percent = 110; percent <= 150; percent += 10) {
      const before = (await stateOf(page)).controls.jump.width;
      await pressKeys(page, "ArrowRight");
      assert.ok((await stateOf(page)).controls.jump.width > before + 2, `${percent}%`);
    }
  });
});

test("the gallery", async (t) => {
  const { page, buttons, hands } = await openTitle(t, SMALL_PORTRAIT, { settings: { distortion: 0, flashes: 0 } });
  await hands.tap(pointOf(buttons[1]));
  await hands.tap(pointOf((await buttonsOf(page, "extras"))[1]));
  const [, previous, next, , , time, close] = await buttonsOf(page, "gallery");

  await t.test("it opens on an effect with no flash, and its arrows are far from its way out", async () => {
    assert.equal((await stateOf(page)).exhibit, "Black holes");
    assert.ok(previous.y - close.y > 200);
  });

  await hands.swipe(pointOf(next));
  await hands.swipe(pointOf(next));
  assert.equal((await stateOf(page)).exhibit, "Lens");

  await t.test("its Time track follows the finger", async () => {
    const near = await hands.swipe(pointOf(time, 0.8), pointOf(time, 0.38));
    assert.ok(near.exhibit_progress < 0.01);
    const middle = await hands.swipe(pointOf(time, 0.66));
    assert.ok(Math.abs(middle.exhibit_progress - 0.5) < 0.02);
  });

  await t.test("with distortion off the lenses bend nothing, and the caption has a dark backing", async () => {
    const before = await screenshot(page);
    await hands.swipe(pointOf(time, 0.9));
    const after = await screenshot(page);
    const stage = [200 * 360 * 4, 440 * 360 * 4];
    assert.ok(before.data.subarray(...stage).equals(after.data.subarray(...stage)));

    const rowAt = (/** @type {number} */ y) =>
      Array.from({ length: 200 }, (_, x) => brightness(after, { x: 80 + x, y }));
    assert.ok(Math.max(...rowAt(74)) < Math.max(...rowAt(66)) / 2);
  });
});
